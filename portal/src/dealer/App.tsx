import { Admin, CustomRoutes } from 'react-admin';
import { Navigate, Route } from 'react-router-dom';
import { Crash, NotFound } from '../shared/ui/Notice';
import { authProvider } from './account/auth-provider';
import { queryClient, store } from './data/cache';
import { dataProvider } from './data/data-provider';
import { paths } from './paths';
import { settingsRoutes } from './settings/routes';
import { lazyScreen } from './shell/lazy-screen';
import { Shell } from './shell/Shell';
import { Toasts } from './shell/Toasts';
import { theme } from './theme';
import { vehicleRoutes } from './vehicles/routes';

const LoginPage = lazyScreen(() => import('./account/LoginPage'));
const ApprovalPending = lazyScreen(() => import('./account/ApprovalPending'));
const Subscriptions = lazyScreen(() => import('./subscriptions/SubscriptionsPage'));
const ChatPage = lazyScreen(() => import('./offers/ChatPage'));

const PageNotFound = () => <NotFound home={paths.home} />;

export function App() {
  return (
    <Admin
      disableTelemetry
      authProvider={authProvider}
      dataProvider={dataProvider}
      queryClient={queryClient}
      store={store}
      theme={theme}
      layout={Shell}
      notification={Toasts}
      error={Crash}
      catchAll={PageNotFound}
      // react-admin's own pages sit at addresses that the specification does not have.
      loginPage={false}
      authCallbackPage={false}
      accessDenied={PageNotFound}
      authenticationError={PageNotFound}
    >
      <CustomRoutes noLayout>
        <Route path={paths.auth} element={<Navigate to={paths.login} replace />} />
        <Route path={paths.login} element={<LoginPage />} />
        <Route path={`${paths.auth}/*`} element={<PageNotFound />} />
        <Route path={paths.approvalPending} element={<ApprovalPending />} />
        <Route path={paths.subscriptions} element={<Subscriptions />} />
      </CustomRoutes>
      <CustomRoutes>
        <Route path={paths.home} element={<Navigate to={paths.vehicles} replace />} />
        {vehicleRoutes}
        {settingsRoutes}
        <Route path={paths.chat(':vehicleId', ':offerId')} element={<ChatPage />} />
      </CustomRoutes>
    </Admin>
  );
}
