import { CallersFromAuthModule, runService } from '@forecourt/platform';
import { AccountsModule } from './accounts/accounts.module';
import { MIGRATIONS } from './migrations';
import { PlansModule } from './plans/plans.module';

runService({
  service: 'subscriptions',
  migrations: MIGRATIONS,
  modules: [CallersFromAuthModule, PlansModule, AccountsModule],
});
