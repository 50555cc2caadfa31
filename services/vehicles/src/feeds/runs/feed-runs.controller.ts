import type { DealerCaller, FeedEntry, FeedRun } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  StartsOwnDeadline,
  afterUpload,
  beforeDeadline,
  csvDownload,
  readInput,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import {
  Body,
  Controller,
  Get,
  Header,
  HttpCode,
  Param,
  Post,
  Req,
  type StreamableFile,
} from '@nestjs/common';
import { ApiBody, ApiProduces, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import {
  ApplyBody,
  ENTRY_LIST,
  RUN_LIST,
  RereadBody,
  RunPath,
  SyncBody,
  UploadForm,
  type EntryFilter,
  type RunFilter,
} from '../shared/feed.inputs';
import { FeedRunsService } from './feed-runs.service';
import { FileReceiver } from './file-receiver';
import { RunEntries } from './run-entries';
import { RunHistory } from './run-history';

@ApiTags('Feeds')
@Controller('api/v1/feed-runs')
export class FeedRunsController {
  constructor(
    private readonly runs: FeedRunsService,
    private readonly history: RunHistory,
    private readonly entries: RunEntries,
    private readonly receiver: FileReceiver,
  ) {}

  @Get()
  @Allow.dealer('feeds')
  @Describe('List syncs and imports', ['FeedRun'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(RUN_LIST) list: ListQuery<RunFilter>,
  ): Promise<Page<FeedRun>> {
    return this.history.list(caller, list);
  }

  @Get(':runId')
  @Allow.dealer('feeds')
  @Describe('Read a run, with its progress or result', 'FeedRun')
  get(@CurrentCaller() caller: DealerCaller, @Param() { runId }: RunPath): Promise<FeedRun> {
    return this.history.get(caller, runId);
  }

  @Get(':runId/entries')
  @Allow.dealer('feeds')
  @Describe('List what a run did, or would do, with each row and car', ['FeedEntry'])
  listEntries(
    @CurrentCaller() caller: DealerCaller,
    @Param() { runId }: RunPath,
    @ListOf(ENTRY_LIST) list: ListQuery<EntryFilter>,
  ): Promise<Page<FeedEntry>> {
    return this.entries.page(caller, runId, list);
  }

  @Get(':runId/refused.csv')
  @Allow.dealer('feeds')
  @Header('cache-control', 'no-store')
  @ApiProduces('text/csv')
  @Describe("Download a run's refused rows, each with its reason")
  async refused(
    @CurrentCaller() caller: DealerCaller,
    @Param() { runId }: RunPath,
  ): Promise<StreamableFile> {
    return csvDownload(await this.entries.refusedCsv(caller, runId), 'refused-rows.csv');
  }

  @Post()
  @Allow.dealer('feeds')
  @StartsOwnDeadline()
  @ApiBody({
    type: SyncBody,
    description:
      'JSON to sync. To import, multipart/form-data with a `file`, and optionally `archiveMissing`.',
  })
  @Describe('Sync now, or import a file as far as its preview', 'FeedRun')
  start(@CurrentCaller() caller: DealerCaller, @Req() request: FastifyRequest): Promise<FeedRun> {
    if (!request.isMultipart()) {
      const { preview = false } = readInput(SyncBody, request.body ?? {});
      return beforeDeadline(this.runs.syncNow(caller, preview));
    }
    return this.receiver.receive(request, (file, fields) => {
      const { archiveMissing = false } = readInput(UploadForm, fields);
      return afterUpload(request, () => this.runs.import(caller, file, archiveMissing));
    });
  }

  @Post(':runId/reread')
  @HttpCode(200)
  @Allow.dealer('feeds')
  @Describe("Correct how a waiting run's file is read, and preview it again", 'FeedRun')
  reread(
    @CurrentCaller() caller: DealerCaller,
    @Param() { runId }: RunPath,
    @Body() body: RereadBody,
  ): Promise<FeedRun> {
    return this.runs.reread(caller, runId, body);
  }

  @Post(':runId/apply')
  @HttpCode(200)
  @Allow.dealer('feeds')
  @Describe('Apply a previewed or held run', 'FeedRun')
  apply(
    @CurrentCaller() caller: DealerCaller,
    @Param() { runId }: RunPath,
    @Body() { version }: ApplyBody,
  ): Promise<FeedRun> {
    return this.runs.apply(caller, runId, version);
  }

  @Post(':runId/discard')
  @HttpCode(200)
  @Allow.dealer('feeds')
  @Describe('Discard a previewed or held run', 'FeedRun')
  discard(@CurrentCaller() caller: DealerCaller, @Param() { runId }: RunPath): Promise<FeedRun> {
    return this.runs.discard(caller, runId);
  }

  @Post(':runId/undo')
  @HttpCode(200)
  @Allow.dealer('feeds')
  @Describe('Undo the last run, and pause the sync', 'FeedRun')
  undo(@CurrentCaller() caller: DealerCaller, @Param() { runId }: RunPath): Promise<FeedRun> {
    return this.runs.undo(caller, runId);
  }
}
