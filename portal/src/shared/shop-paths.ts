export const shopPaths = {
  cars: '/shop',
  car: (vehicleId: string) => `/shop/cars/${vehicleId}`,
  dealership: (businessId: string) => `/shop?dealer=${businessId}`,
  offers: '/shop/offers',
  offer: (offerId: string) => `/shop/offers/${offerId}`,
  signIn: '/shop/sign-in',
};
