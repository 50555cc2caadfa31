import { Route } from 'react-router-dom';
import { lazyScreen } from '../../shared/ui/lazy-screen';
import { screenRoute } from '../components/routes';
import { settingsPaths } from '../paths';
import { TABS } from './tabs';

const SettingsLayout = lazyScreen(() => import('./SettingsLayout'));
const LoggedOffer = lazyScreen(() => import('./activity/LoggedOffer'));

export const settingsRoutes = (
  <Route element={<SettingsLayout />}>
    {TABS.map(({ path, resource, load }) => screenRoute(path, { resource, action: 'show' }, load))}
    <Route path={settingsPaths.loggedOffer(':offerId')} element={<LoggedOffer />} />
  </Route>
);
