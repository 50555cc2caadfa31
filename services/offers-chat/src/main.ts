import {
  CallersFromAuthModule,
  InternalServer,
  MAIL_SETTINGS,
  REDIS_SETTINGS,
  ServiceConfig,
  runService,
  stuckWorkModule,
} from '@forecourt/platform';
import { ActivityModule } from './activity';
import { AlertsModule } from './alerts/alerts.module';
import { BlocksModule } from './blocks/blocks.module';
import { BuyerDataModule } from './buyer-data/buyer-data.module';
import { ChatModule } from './chat/chat.module';
import { DisputesModule } from './disputes/disputes.module';
import { InboxModule } from './inbox/inbox.module';
import { LeadsModule } from './leads/leads.module';
import { MIGRATIONS } from './migrations';
import { OffersModule } from './offers/offers.module';
import { RedisSocketAdapter } from './realtime/redis-socket-adapter';
import { ReportsModule } from './reports/reports.module';
import { WebhookEventsModule } from './webhook-events/webhook-events.module';

runService({
  service: 'offers-chat',
  settings: { ...REDIS_SETTINGS, ...MAIL_SETTINGS },
  migrations: MIGRATIONS,
  modules: [
    CallersFromAuthModule,
    ActivityModule,
    OffersModule,
    BlocksModule,
    DisputesModule,
    ChatModule,
    InboxModule,
    LeadsModule,
    AlertsModule,
    ReportsModule,
    BuyerDataModule,
    WebhookEventsModule,
    stuckWorkModule('offers-chat'),
  ],
  setUp(app) {
    const adapter = new RedisSocketAdapter(app, app.get(ServiceConfig));
    app.useWebSocketAdapter(adapter);
    app.get(InternalServer).requireForReadiness('redis', () => adapter.ping());
  },
});
