/** The specification's routes. Pass `:name` for an id to get the route's pattern. */
export const paths = {
  home: '/',
  auth: '/auth',
  login: '/auth/login',
  approvalPending: '/approval-pending',
  subscriptions: '/subscriptions',
  settings: '/settings',
  vehicles: '/allVehicle',
  addVehicle: '/allVehicle/addVehicle',
  editVehicle: (vehicleId: string) => `/allVehicle/editVehicle/${vehicleId}`,
  vehicle: (vehicleId: string) => `/allVehicle/offerVehicle/${vehicleId}`,
  chat: (vehicleId: string, offerId: string) =>
    `/allVehicle/offerVehicle/chat/${vehicleId}/${offerId}`,
};
