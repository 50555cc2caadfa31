import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { SettlementsModule } from '../settlements/settlements.module';
import { DisputeNotices } from './dispute-notices';
import { DisputesController } from './disputes.controller';
import { DisputesService } from './disputes.service';

@Module({
  imports: [CoreModule, SettlementsModule],
  controllers: [DisputesController],
  providers: [DisputesService, DisputeNotices],
})
export class DisputesModule {}
