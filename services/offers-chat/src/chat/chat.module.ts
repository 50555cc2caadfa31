import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { OffersModule } from '../offers/offers.module';
import { RealtimeModule } from '../realtime/realtime.gateway';
import { ChatController } from './chat.controller';
import { ChatService } from './chat.service';
import { MessageRecord } from './message.record';

@Module({
  imports: [withModels(MessageRecord), OffersModule, RealtimeModule],
  controllers: [ChatController],
  providers: [ChatService],
})
export class ChatModule {}
