import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { OffersModule } from '../offers/offers.module';
import { RealtimeModule } from '../realtime/realtime.gateway';
import { InboxController } from './inbox.controller';
import { InboxService } from './inbox.service';
import { MoveFollower } from './move-follower';
import { Reach } from './reach';
import { SavedRepliesController } from './replies/saved-replies.controller';
import { SavedRepliesService } from './replies/saved-replies.service';
import { SavedReplyRecord } from './replies/saved-reply.record';
import { TriageService } from './triage.service';

@Module({
  imports: [withModels(SavedReplyRecord), OffersModule, RealtimeModule],
  controllers: [InboxController, SavedRepliesController],
  providers: [InboxService, TriageService, Reach, MoveFollower, SavedRepliesService],
})
export class InboxModule {}
