import { paths } from '../paths';

export const settingsPaths = {
  profile: paths.settings,
  security: `${paths.settings}/security`,
  alerts: `${paths.settings}/alerts`,
  offers: `${paths.settings}/offers`,
  replies: `${paths.settings}/replies`,
  leads: `${paths.settings}/leads`,
  advertising: `${paths.settings}/advertising`,
  team: `${paths.settings}/team`,
  keys: `${paths.settings}/keys`,
  api: `${paths.settings}/api`,
  activity: `${paths.settings}/activity`,
  loggedOffer: (offerId: string) => `${paths.settings}/activity/offers/${offerId}`,
};
