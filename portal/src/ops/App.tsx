import { Admin, CustomRoutes, memoryStore } from 'react-admin';
import { Route } from 'react-router-dom';
import { createBaseProvider } from '../backoffice/data/base-provider';
import { lazyScreen } from '../shared/ui/lazy-screen';
import { Toasts } from '../backoffice/ui/Toasts';
import { theme } from '../backoffice/ui/theme';
import { createQueryClient } from '../shared/api/query-client';
import { Crash, NotFound } from '../shared/ui/Notice';
import { paths } from './paths';
import { http, OPERATOR_API, session } from './session';
import { Shell } from './shell/Shell';

const LoginPage = lazyScreen(() => import('./account/OperatorLogin'));
const AccountPage = lazyScreen(() => import('./account/AccountPage'));
const QueuePage = lazyScreen(() => import('./dealerships/QueuePage'));
const DealershipList = lazyScreen(() => import('./dealerships/DealershipList'));
const DealershipPage = lazyScreen(() => import('./dealerships/DealershipPage'));
const DisputeList = lazyScreen(() => import('./disputes/DisputeList'));
const DisputePage = lazyScreen(() => import('./disputes/DisputePage'));
const ReportList = lazyScreen(() => import('./listing-reports/ReportList'));
const AuctionList = lazyScreen(() => import('./auctions/AuctionList'));
const BillingPage = lazyScreen(() => import('./billing/BillingPage'));
const StuckWorkPage = lazyScreen(() => import('./stuck-work/StuckWorkPage'));
const AuditPage = lazyScreen(() => import('./audit/AuditPage'));

const PageNotFound = () => <NotFound home={paths.queue} />;

const dataProvider = createBaseProvider(http, OPERATOR_API);
const store = memoryStore();
const queryClient = createQueryClient();
session.onOwnerChange(() => queryClient.clear());

// There is no authProvider: the HTTP client ends the session on a 401, and <Shell> follows it.
export function App() {
  return (
    <Admin
      disableTelemetry
      dataProvider={dataProvider}
      queryClient={queryClient}
      store={store}
      theme={theme}
      layout={Shell}
      notification={Toasts}
      error={Crash}
      catchAll={PageNotFound}
      loginPage={false}
      authCallbackPage={false}
    >
      <CustomRoutes noLayout>
        <Route path={paths.login} element={<LoginPage />} />
      </CustomRoutes>
      <CustomRoutes>
        <Route path={paths.queue} element={<QueuePage />} />
        <Route path={paths.dealerships} element={<DealershipList />} />
        <Route path={paths.dealership(':businessId')} element={<DealershipPage />} />
        <Route path={paths.disputes} element={<DisputeList />} />
        <Route path={paths.dispute(':offerId')} element={<DisputePage />} />
        <Route path={paths.reports} element={<ReportList />} />
        <Route path={paths.auctions} element={<AuctionList />} />
        <Route path={paths.billing} element={<BillingPage />} />
        <Route path={paths.stuckWork} element={<StuckWorkPage />} />
        <Route path={paths.audit} element={<AuditPage />} />
        <Route path={paths.account} element={<AccountPage />} />
      </CustomRoutes>
    </Admin>
  );
}
