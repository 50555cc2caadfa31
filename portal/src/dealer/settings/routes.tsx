import { Route } from 'react-router-dom';
import { paths } from '../paths';
import { lazyScreen } from '../shell/lazy-screen';

const ProfileSettings = lazyScreen(() => import('./profile/ProfileSettings'));

export const settingsRoutes = <Route path={paths.settings} element={<ProfileSettings />} />;
