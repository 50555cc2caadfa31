import { runService } from '@forecourt/platform';
import { BuyersModule } from './buyers/buyers.module';
import { DealersModule } from './dealers/dealers.module';
import { MIGRATIONS } from './migrations';
import { OperatorsModule } from './operators/operators.module';
import { SessionsModule } from './sessions/sessions.module';
import { AUTH_SETTINGS } from './settings';

runService({
  service: 'auth',
  settings: AUTH_SETTINGS,
  migrations: MIGRATIONS,
  modules: [SessionsModule, DealersModule, BuyersModule, OperatorsModule],
});
