import { Admin, CustomRoutes } from 'react-admin';
import { Navigate, Route } from 'react-router-dom';
import { Crash, NotFound } from '../shared/ui/Notice';
import { authProvider } from './account/auth-provider';
import { Permitted } from './account/Permitted';
import { queryClient, store } from './data/cache';
import { dataProvider } from './data/data-provider';
import { importRoutes } from './import/routes';
import { paths } from './paths';
import { settingsRoutes } from './settings/routes';
import { lazyScreen } from '../shared/ui/lazy-screen';
import { Shell } from './shell/Shell';
import { Toasts } from '../backoffice/ui/Toasts';
import { theme } from '../backoffice/ui/theme';
import { vehicleRoutes } from './vehicles/routes';

const LoginPage = lazyScreen(() => import('./auth/LoginPage'));
const SignUpPage = lazyScreen(() => import('./auth/SignUpPage'));
const ForgotPasswordPage = lazyScreen(() => import('./auth/ForgotPasswordPage'));
const InvitationPage = lazyScreen(() => import('./auth/InvitationPage'));
const ConfirmEmailPage = lazyScreen(() => import('./auth/ConfirmEmailPage'));
const UnlockPage = lazyScreen(() => import('./auth/UnlockPage'));
const PrivacyPolicyPage = lazyScreen(() => import('./legal/PrivacyPolicyPage'));
const TermsPage = lazyScreen(() => import('./legal/TermsPage'));
const AddBusinessPage = lazyScreen(() => import('./account/AddBusinessPage'));
const ApprovalPending = lazyScreen(() => import('./account/ApprovalPending'));
const Subscriptions = lazyScreen(() => import('./subscriptions/SubscriptionsPage'));
const MySubscriptions = lazyScreen(() => import('./subscriptions/MySubscriptionsPage'));
const SuccessPage = lazyScreen(() => import('./subscriptions/SuccessPage'));
const WalletPage = lazyScreen(() => import('./wallet/WalletPage'));
const MobileAppPage = lazyScreen(() => import('./mobile-app/MobileAppPage'));
const WindowSheetPage = lazyScreen(() => import('./window-sheet/WindowSheetPage'));
const ChatPage = lazyScreen(() => import('./offers/ChatPage'));
const InboxPage = lazyScreen(() => import('./inbox/InboxPage'));
const ReportsPage = lazyScreen(() => import('./reports/ReportsPage'));

const PERMITTED_PAGES = [
  [paths.inbox, 'offers', InboxPage],
  [paths.chat(':vehicleId', ':offerId'), 'offers', ChatPage],
  [paths.reports, 'reports', ReportsPage],
  [paths.mobileApp, 'details', MobileAppPage],
  [paths.addBusiness, 'dealerships', AddBusinessPage],
  [paths.mySubscriptions, 'billing', MySubscriptions],
  [paths.wallet, 'billing', WalletPage],
] as const;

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
        <Route path={paths.signUp} element={<SignUpPage />} />
        <Route path={paths.forgotPassword} element={<ForgotPasswordPage />} />
        <Route path={paths.invitation} element={<InvitationPage />} />
        <Route path={paths.confirmEmail} element={<ConfirmEmailPage />} />
        <Route path={paths.unlock} element={<UnlockPage />} />
        <Route path={paths.privacyPolicy} element={<PrivacyPolicyPage />} />
        <Route path={paths.terms} element={<TermsPage />} />
        <Route path={`${paths.auth}/*`} element={<PageNotFound />} />
        <Route path={paths.approvalPending} element={<ApprovalPending />} />
        <Route path={paths.subscriptions} element={<Subscriptions />} />
        <Route path={paths.success} element={<SuccessPage />} />
      </CustomRoutes>
      <CustomRoutes>
        <Route path={paths.home} element={<Navigate to={paths.vehicles} replace />} />
        {vehicleRoutes}
        <Route path={paths.windowSheet(':vehicleId')} element={<WindowSheetPage />} />
        {settingsRoutes}
        {importRoutes}
        {PERMITTED_PAGES.map(([path, permission, Screen]) => (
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
      </CustomRoutes>
    </Admin>
  );
}
