import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { BuyerRecord } from '../core/buyer.record';
import { CredentialsModule } from '../credentials/credentials.module';
import { SessionsModule } from '../sessions/sessions.module';
import { BuyerDataController } from './buyer-data.controller';
import { BuyerErasureService } from './buyer-erasure.service';
import { BuyerExportService } from './buyer-export.service';
import { BuyersController } from './buyers.controller';
import { BuyersService } from './buyers.service';

@Module({
  imports: [withModels(BuyerRecord), AuditModule, CredentialsModule, SessionsModule],
  controllers: [BuyersController, BuyerDataController],
  providers: [BuyersService, BuyerErasureService, BuyerExportService],
})
export class BuyersModule {}
