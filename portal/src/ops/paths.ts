/** For links. Each resource's name is its address under `/ops`. */
export const paths = {
  queue: '/ops',
  login: '/ops/login',
  dealerships: '/ops/dealerships',
  dealership: (businessId: string) => `/ops/dealerships/${businessId}`,
  disputes: '/ops/disputes',
  dispute: (offerId: string) => `/ops/disputes/${offerId}`,
  reports: '/ops/reports',
  auctions: '/ops/auctions',
  billing: '/ops/billing',
  stuckWork: '/ops/stuck-work',
  audit: '/ops/audit',
  account: '/ops/account',
};
