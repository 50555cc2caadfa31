import type { DealerCaller, SavedReply } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  type IdFilter,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SavedRepliesService } from './saved-replies.service';
import { NewReply, REPLY_LIST, ReplyChange, ReplyPath } from './saved-reply.inputs';

@ApiTags('Chat')
@Controller('api/v1/saved-replies')
export class SavedRepliesController {
  constructor(private readonly replies: SavedRepliesService) {}

  @Get()
  @Allow.dealer('offers')
  @Describe("List the dealership's saved replies", ['SavedReply'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(REPLY_LIST) list: ListQuery<IdFilter>,
  ): Promise<Page<SavedReply>> {
    return this.replies.list(caller, list);
  }

  @Post()
  @Allow.dealer('inbox')
  @Describe('Save a reply for the whole team', 'SavedReply')
  create(@CurrentCaller() caller: DealerCaller, @Body() reply: NewReply): Promise<SavedReply> {
    return this.replies.create(caller, reply);
  }

  @Put(':replyId')
  @Allow.dealer('inbox')
  @Describe('Change a saved reply', 'SavedReply')
  update(
    @CurrentCaller() caller: DealerCaller,
    @Param() { replyId }: ReplyPath,
    @Body() change: ReplyChange,
  ): Promise<SavedReply> {
    return this.replies.update(caller, replyId, change);
  }

  @Delete(':replyId')
  @Allow.dealer('inbox')
  @Describe('Delete a saved reply', 'SavedReply')
  delete(
    @CurrentCaller() caller: DealerCaller,
    @Param() { replyId }: ReplyPath,
  ): Promise<SavedReply> {
    return this.replies.delete(caller, replyId);
  }
}
