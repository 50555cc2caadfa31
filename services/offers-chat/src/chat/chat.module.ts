import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { OffersModule } from '../offers/offers.module';
import { RealtimeModule } from '../realtime/realtime.gateway';
import { BuyerChatController } from './buyer-chat.controller';
import { ChatService } from './chat.service';
import { DealerChatController } from './dealer-chat.controller';
import { MessageRecord } from './message.record';
import { Messages } from './messages';
import { PresenceService } from './presence.service';

@Module({
  imports: [withModels(MessageRecord), OffersModule, RealtimeModule],
  controllers: [DealerChatController, BuyerChatController],
  providers: [Messages, ChatService, PresenceService],
})
export class ChatModule {}
