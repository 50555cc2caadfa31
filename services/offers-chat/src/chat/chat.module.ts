import { RateLimiterModule } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { BlocksModule } from '../blocks/blocks.module';
import { CoreModule } from '../core/core.module';
import { RealtimeModule } from '../realtime/realtime.gateway';
import { BuyerChatController } from './buyer-chat.controller';
import { ChatService } from './chat.service';
import { DealerChatController } from './dealer-chat.controller';
import { PresenceService } from './presence.service';

@Module({
  imports: [BlocksModule, CoreModule, RateLimiterModule, RealtimeModule],
  controllers: [DealerChatController, BuyerChatController],
  providers: [ChatService, PresenceService],
})
export class ChatModule {}
