import multipart from '@fastify/multipart';
import { runService, stuckWorkModule } from '@forecourt/platform';
import { ApiKeysModule } from './api-keys/api-keys.module';
import { AuditModule } from './audit/audit.module';
import { BillingModule } from './billing/billing.module';
import { BrandsModule } from './brands/brands.module';
import { BuyerDataModule } from './buyer-data/buyer-data.module';
import { BuyersModule } from './buyers/buyers.module';
import { CredentialsModule } from './credentials/credentials.module';
import { DealershipRemovalModule } from './dealership-removal/dealership-removal.module';
import { trackClients } from './credentials/current-client';
import { DealersModule } from './dealers/dealers.module';
import { DelegatesModule } from './delegates/delegates.module';
import { DetailsModule } from './details/details.module';
import { MIGRATIONS } from './migrations';
import { OperatorNoticesModule } from './operator-notices/operator-notices.module';
import { OperatorsModule } from './operators/operators.module';
import { PasswordChangesModule } from './password-changes/password-changes.module';
import { PasswordResetModule } from './password-reset/password-reset.module';
import { ProfileModule } from './profile/profile.module';
import { ReviewModule } from './review/review.module';
import { SessionsModule } from './sessions/sessions.module';
import { AUTH_SETTINGS, checkSettings } from './settings';
import { TeamModule } from './team/team.module';
import { TwoStepModule } from './two-step/two-step.module';

runService({
  service: 'auth',
  settings: AUTH_SETTINGS,
  checkSettings,
  migrations: MIGRATIONS,
  modules: [
    SessionsModule,
    CredentialsModule,
    AuditModule,
    DealersModule,
    PasswordChangesModule,
    PasswordResetModule,
    ProfileModule,
    DetailsModule,
    DealershipRemovalModule,
    TwoStepModule,
    TeamModule,
    DelegatesModule,
    BuyersModule,
    OperatorsModule,
    OperatorNoticesModule,
    ReviewModule,
    BillingModule,
    BrandsModule,
    ApiKeysModule,
    BuyerDataModule,
    stuckWorkModule('auth'),
  ],
  async setUp(app) {
    trackClients(app.getHttpAdapter().getInstance());
    await app.register(multipart);
  },
});
