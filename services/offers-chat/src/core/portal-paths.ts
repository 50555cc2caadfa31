// The pages that mail links to. They carry no key: whoever follows one has to be signed in.

export const offerPage = (vehicleId: string, offerId: string) =>
  `/allVehicle/offerVehicle/chat/${vehicleId}/${offerId}`;

export const buyersOfferPage = (offerId: string) => `/shop/offers/${offerId}`;

export const disputePage = (offerId: string) => `/ops/disputes/${offerId}`;

export const ALERT_SETTINGS_PAGE = '/settings/alerts';
