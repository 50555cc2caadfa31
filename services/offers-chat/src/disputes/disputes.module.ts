import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { MessageRecord } from '../chat/message.record';
import { OffersModule } from '../offers/offers.module';
import { DisputeNotices } from './dispute-notices';
import { DisputesController } from './disputes.controller';
import { DisputesService } from './disputes.service';

@Module({
  imports: [withModels(MessageRecord), OffersModule],
  controllers: [DisputesController],
  providers: [DisputesService, DisputeNotices],
})
export class DisputesModule {}
