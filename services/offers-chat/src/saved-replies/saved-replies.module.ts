import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { SavedRepliesController } from './saved-replies.controller';
import { SavedRepliesService } from './saved-replies.service';
import { SavedReplyRecord } from './saved-reply.record';

@Module({
  imports: [withModels(SavedReplyRecord)],
  controllers: [SavedRepliesController],
  providers: [SavedRepliesService],
})
export class SavedRepliesModule {}
