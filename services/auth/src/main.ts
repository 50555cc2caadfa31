import multipart from '@fastify/multipart';
import { runService, stuckWorkModule } from '@forecourt/platform';
import { AuditModule } from './audit/audit.module';
import { BrandsModule } from './brands/brands.module';
import { BuyersModule } from './buyers/buyers.module';
import { trackClients } from './credentials/current-client';
import { DealersModule } from './dealers/dealers.module';
import { DetailsModule } from './details/details.module';
import { KeysModule } from './keys/keys.module';
import { MIGRATIONS } from './migrations';
import { NoticesModule } from './notices/notices.module';
import { OperatorsModule } from './operators/operators.module';
import { PasswordsModule } from './passwords/passwords.module';
import { ProfileModule } from './profile/profile.module';
import { ReviewModule } from './review/review.module';
import { AUTH_SETTINGS, checkSettings } from './settings';
import { TeamModule } from './team/team.module';
import { TwoStepModule } from './two-step/two-step.module';

runService({
  service: 'auth',
  settings: AUTH_SETTINGS,
  checkSettings,
  migrations: MIGRATIONS,
  modules: [
    DealersModule,
    PasswordsModule,
    ProfileModule,
    DetailsModule,
    TwoStepModule,
    TeamModule,
    KeysModule,
    BuyersModule,
    OperatorsModule,
    ReviewModule,
    NoticesModule,
    BrandsModule,
    stuckWorkModule('auth', [AuditModule]),
  ],
  async setUp(app) {
    trackClients(app.getHttpAdapter().getInstance());
    await app.register(multipart);
  },
});
