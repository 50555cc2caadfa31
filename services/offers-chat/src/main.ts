import {
  CallersFromAuthModule,
  InternalServer,
  REDIS_SETTINGS,
  ServiceConfig,
  runService,
} from '@forecourt/platform';
import { ChatModule } from './chat/chat.module';
import { MIGRATIONS } from './migrations';
import { OPTIONAL_MAIL_SETTINGS } from './offers/buyer-mail';
import { OffersModule } from './offers/offers.module';
import { RedisSocketAdapter } from './realtime/redis-socket-adapter';

runService({
  service: 'offers-chat',
  settings: { ...REDIS_SETTINGS, ...OPTIONAL_MAIL_SETTINGS },
  migrations: MIGRATIONS,
  modules: [CallersFromAuthModule, OffersModule, ChatModule],
  setUp(app) {
    const adapter = new RedisSocketAdapter(app, app.get(ServiceConfig));
    app.useWebSocketAdapter(adapter);
    app.get(InternalServer).requireForReadiness('redis', () => adapter.ping());
  },
});
