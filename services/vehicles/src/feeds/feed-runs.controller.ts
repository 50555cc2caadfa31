import {
  FEED_RUN_STATUSES,
  type DealerCaller,
  type FeedRun,
  type FeedRunStatus,
} from '@forecourt/contracts';
import {
  Allow,
  AppError,
  CurrentCaller,
  Describe,
  IdFilter,
  ListOf,
  OneOf,
  RecordId,
  type ListQuery,
  type ListShape,
  type Page,
} from '@forecourt/platform';
import { Controller, Get, HttpCode, Param, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { FeedRunsService } from './feed-runs.service';

class RunPath {
  @RecordId() runId!: string;
}

class RunFilter extends IdFilter {
  @OneOf(FEED_RUN_STATUSES, { optional: true }) status?: FeedRunStatus;
}

const RUN_LIST: ListShape<RunFilter> = {
  filter: RunFilter,
  sortable: { createdAt: '_id' },
  defaultSort: ['createdAt', 'DESC'],
};

@ApiTags('Feeds')
@Controller('api/v1/feed-runs')
export class FeedRunsController {
  constructor(private readonly runs: FeedRunsService) {}

  @Get()
  @Allow.dealer('feeds')
  @Describe('List runs of the feed', ['FeedRun'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(RUN_LIST) list: ListQuery<RunFilter>,
  ): Promise<Page<FeedRun>> {
    return this.runs.list(caller, list);
  }

  @Get(':runId')
  @Allow.dealer('feeds')
  @Describe('Read a run, with its progress or result', 'FeedRun')
  get(@CurrentCaller() caller: DealerCaller, @Param() { runId }: RunPath): Promise<FeedRun> {
    return this.runs.get(caller, runId);
  }

  @Post()
  @Allow.dealer('feeds')
  @Describe('Sync now', 'FeedRun')
  syncNow(@CurrentCaller() caller: DealerCaller, @Req() request: FastifyRequest): Promise<FeedRun> {
    // Syncing the URL while ignoring a file would look like a successful import.
    if (request.isMultipart()) {
      throw new AppError(415, 'bad_request', 'This route takes no file. Send {} to sync the feed.');
    }
    return this.runs.syncNow(caller);
  }

  @Post(':runId/apply')
  @HttpCode(200)
  @Allow.dealer('feeds')
  @Describe('Apply a held run', 'FeedRun')
  apply(@CurrentCaller() caller: DealerCaller, @Param() { runId }: RunPath): Promise<FeedRun> {
    return this.runs.applyHeld(caller, runId);
  }
}
