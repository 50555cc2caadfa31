import {
  CallersFromAuthModule,
  FailedJobsModule,
  runService,
  stuckWorkModule,
} from '@forecourt/platform';
import { AccountsModule } from './accounts/accounts.module';
import { MIGRATIONS } from './migrations';
import { BILLING_SETTINGS, checkSettings } from './settings';
import { StripeModule } from './stripe/stripe-api';
import { SubscriptionsModule } from './subscriptions/subscriptions.module';
import { WalletModule } from './wallet/wallet.module';

runService({
  service: 'subscriptions',
  settings: BILLING_SETTINGS,
  checkSettings,
  migrations: MIGRATIONS,
  modules: [
    CallersFromAuthModule,
    StripeModule,
    AccountsModule,
    SubscriptionsModule,
    WalletModule,
    FailedJobsModule,
    stuckWorkModule('subscriptions'),
  ],
});
