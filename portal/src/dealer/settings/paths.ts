import { paths } from '../paths';

export const settingsPaths = {
  profile: paths.settings,
  security: `${paths.settings}/security`,
  alerts: `${paths.settings}/alerts`,
  offers: `${paths.settings}/offers`,
  replies: `${paths.settings}/replies`,
  leads: `${paths.settings}/leads`,
  team: `${paths.settings}/team`,
  keys: `${paths.settings}/keys`,
  activity: `${paths.settings}/activity`,
  loggedOffer: (offerId: string) => `${paths.settings}/activity/offers/${offerId}`,
};
