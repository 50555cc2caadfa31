import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { DealersModule } from '../dealers/dealers.module';
import { Dealership } from '../dealerships/dealership.records';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { DealershipRemovalController } from './dealership-removal.controller';
import { DealershipRemovalService } from './dealership-removal.service';

@Module({
  imports: [withModels(Dealership), DealersModule, DealershipsModule],
  controllers: [DealershipRemovalController],
  providers: [DealershipRemovalService],
})
export class DealershipRemovalModule {}
