import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { Dealership, Group } from '../core/dealership.records';
import { DealersModule } from '../dealers/dealers.module';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { BrandChanges } from './brand-changes';
import { BrandFileRecord, BrandRecord } from './brand.records';
import { BrandsController } from './brands.controller';
import { BrandsService } from './brands.service';
import { WebApp } from './web-app';
import { WhiteLabelController } from './white-label.controller';

@Module({
  imports: [
    withModels(BrandRecord, BrandFileRecord, Dealership, Group),
    AuditModule,
    DealersModule,
    DealershipsModule,
  ],
  controllers: [BrandsController, WhiteLabelController],
  providers: [BrandChanges, BrandsService, WebApp],
})
export class BrandsModule {}
