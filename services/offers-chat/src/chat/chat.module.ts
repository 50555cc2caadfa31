import { RateLimiterModule } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { BlocksModule } from '../blocks/blocks.module';
import { CoreModule } from '../core/core.module';
import { RealtimeModule } from '../realtime/realtime.gateway';
import { BuyerChatController } from './buyer-chat.controller';
import { ChatService } from './chat.service';
import { DealerChatController } from './dealer-chat.controller';

@Module({
  imports: [BlocksModule, CoreModule, RateLimiterModule, RealtimeModule],
  controllers: [DealerChatController, BuyerChatController],
  providers: [ChatService],
})
export class ChatModule {}
