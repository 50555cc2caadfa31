import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { RealtimeModule } from '../realtime/realtime.gateway';
import { InboxAccess } from './inbox-access';
import { InboxController } from './inbox.controller';
import { InboxService } from './inbox.service';
import { TriageService } from './triage.service';

@Module({
  imports: [CoreModule, RealtimeModule],
  controllers: [InboxController],
  providers: [InboxAccess, InboxService, TriageService],
})
export class InboxModule {}
