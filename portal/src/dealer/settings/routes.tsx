import { Route } from 'react-router-dom';
import { Permitted } from '../account/Permitted';
import { lazyScreen } from '../../shared/ui/lazy-screen';
import { settingsPaths } from './paths';
import { TABS } from './tabs';

const SettingsFrame = lazyScreen(() => import('./SettingsFrame'));
const LoggedOffer = lazyScreen(() => import('./activity/LoggedOffer'));

export const settingsRoutes = (
  <Route element={<SettingsFrame />}>
    {TABS.map(({ path, permission, Screen }) => (
      <Route
        key={path}
        path={path}
        element={
          <Permitted permission={permission}>
            <Screen />
          </Permitted>
        }
      />
    ))}
    <Route path={settingsPaths.loggedOffer(':offerId')} element={<LoggedOffer />} />
  </Route>
);
