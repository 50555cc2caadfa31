import { FEED_PUSH_PATH, type PushedRun } from '@forecourt/contracts';
import {
  Allow,
  Describe,
  StartsOwnDeadline,
  beforeDeadline,
  withFreshDeadline,
} from '@forecourt/platform';
import { Controller, Get, HttpCode, Param, Post, Put, Req, applyDecorators } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { PushPath, PushedRunPath } from '../shared/feed.inputs';
import { FileReceiver } from './file-receiver';
import { PushesService } from './pushes.service';

const TakesPush = () =>
  applyDecorators(
    HttpCode(202),
    Allow.anyone(),
    StartsOwnDeadline(),
    Describe('Send the feed as the whole body, or as the multipart field `file`', 'PushedRun'),
  );

@ApiTags('Feeds')
@Controller(FEED_PUSH_PATH)
export class PushesController {
  constructor(
    private readonly pushes: PushesService,
    private readonly receiver: FileReceiver,
  ) {}

  @Post(':pushToken')
  @TakesPush()
  async post(@Param() { pushToken }: PushPath, @Req() request: FastifyRequest): Promise<PushedRun> {
    await beforeDeadline(this.pushes.authorize(pushToken));
    return this.receiver.receive(request, (file) =>
      withFreshDeadline(request, () => this.pushes.start(pushToken, file)),
    );
  }

  // What `curl -T` and most export jobs send.
  @Put(':pushToken')
  @TakesPush()
  put(@Param() path: PushPath, @Req() request: FastifyRequest): Promise<PushedRun> {
    return this.post(path, request);
  }

  @Get(':pushToken/:runId')
  @Allow.anyone()
  @Describe('Read how a pushed file fared', 'PushedRun')
  status(@Param() { pushToken, runId }: PushedRunPath): Promise<PushedRun> {
    return this.pushes.status(pushToken, runId);
  }
}
