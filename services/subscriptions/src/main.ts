import {
  CallersFromAuthModule,
  FailedJobsModule,
  JobsModule,
  REDIS_SETTINGS,
  runService,
  stuckWorkModule,
} from '@forecourt/platform';
import { MIGRATIONS } from './migrations';
import { BILLING_SETTINGS, checkSettings } from './settings';
import { SubscriptionsModule } from './subscriptions/subscriptions.module';
import { WalletModule } from './wallet/wallet.module';

runService({
  service: 'subscriptions',
  settings: { ...REDIS_SETTINGS, ...BILLING_SETTINGS },
  checkSettings,
  migrations: MIGRATIONS,
  modules: [
    CallersFromAuthModule,
    JobsModule.forRoot({ scheduleQueue: 'subscriptions-schedule' }),
    SubscriptionsModule,
    WalletModule,
    stuckWorkModule('subscriptions', [FailedJobsModule]),
  ],
});
