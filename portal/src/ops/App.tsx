import { Admin, CustomRoutes, memoryStore, Resource, type Store } from 'react-admin';
import { Route } from 'react-router-dom';
import { theme } from '../backoffice/ui/theme';
import { Toasts } from '../backoffice/ui/Toasts';
import { createQueryClient } from '../shared/api/query-client';
import { useSession } from '../shared/api/session-store';
import { lazyScreen } from '../shared/ui/lazy-screen';
import { Crash, Loading, NotFound } from '../shared/ui/Notice';
import { auctions } from './auctions';
import { audit } from './audit';
import { billing } from './billing';
import { authProvider } from './data/auth-provider';
import { dataProvider } from './data/data-provider';
import { session } from './data/session';
import { dealerships, QueuePage } from './dealerships';
import { disputes } from './disputes';
import { listingReports } from './listing-reports';
import { paths } from './paths';
import { Shell } from './shell/Shell';
import { stuckWork } from './stuck-work';

/** In the order of the menu. */
const RESOURCES = [dealerships, disputes, listingReports, auctions, billing, stuckWork, audit];

const LoginPage = lazyScreen(() => import('./account/LoginPage'));
const AccountPage = lazyScreen(() => import('./account/AccountPage'));
const PageNotFound = () => <NotFound home={paths.queue} />;
const PageLoading = () => <Loading />;

// Saves nothing, or react-admin would restore a list's scroll position against the router.
const store: Store = { ...memoryStore(), setItem: () => undefined };
const queryClient = createQueryClient();
session.onOwnerChange(() => queryClient.clear());

export function App() {
  // The key drops what screens remember when the session changes, in this tab or in another.
  return (
    <Admin
      key={useSession(session)?.token}
      disableTelemetry
      basename={paths.queue}
      authProvider={authProvider}
      dataProvider={dataProvider}
      queryClient={queryClient}
      store={store}
      theme={theme}
      layout={Shell}
      dashboard={QueuePage}
      loginPage={LoginPage}
      authCallbackPage={false}
      notification={Toasts}
      loading={PageLoading}
      error={Crash}
      catchAll={PageNotFound}
      accessDenied={PageNotFound}
      authenticationError={PageNotFound}
    >
      {RESOURCES.map(({ children, ...resource }) => (
        <Resource key={resource.name} {...resource}>
          {children}
          {/* Or the list would answer every address below its own. */}
          <Route path=":id/*" element={<PageNotFound />} />
        </Resource>
      ))}
      <CustomRoutes>
        <Route path="account" element={<AccountPage />} />
      </CustomRoutes>
    </Admin>
  );
}
