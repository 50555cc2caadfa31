import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { SavedRepliesController } from './saved-replies.controller';
import { SavedRepliesService, SavedReplyRecord } from './saved-replies.service';

@Module({
  imports: [withModels(SavedReplyRecord)],
  controllers: [SavedRepliesController],
  providers: [SavedRepliesService],
})
export class SavedRepliesModule {}
