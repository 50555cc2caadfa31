import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { SettlementsModule } from '../settlements/settlements.module';
import { DisputesController } from './disputes.controller';
import { DisputesService } from './disputes.service';

@Module({
  imports: [CoreModule, SettlementsModule],
  controllers: [DisputesController],
  providers: [DisputesService],
})
export class DisputesModule {}
