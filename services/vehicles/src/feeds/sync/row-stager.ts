import { DEFAULT_CURRENCY, DEMO_FILES_PATH, LIMITS, MEGABYTE } from '@forecourt/contracts';
import { OutboundClient, SecretBox, ServiceConfig, newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { WorkerSettings } from '../../settings';
import { FeedCollections } from '../feed-collections';
import { NO_COUNTS, type FeedRunRecord, type StagedRow } from '../feed.records';
import { FeedError, readFeed, type FeedRow } from '../reader';
import { RUN_MESSAGES } from '../run-messages';
import { describedStockKey } from './car-keys';
import type { LeasedRun, Progress } from './leased-run';

const BATCH_ROWS = 500;
const BATCH_BYTES = 4 * MEGABYTE;

const DOWNLOAD_LIMITS = {
  maxBytes: LIMITS.feed.bytes,
  maxRedirects: LIMITS.feed.redirects,
  silentMs: LIMITS.feed.silentSeconds * 1000,
  totalMs: LIMITS.feed.totalSeconds * 1000,
};

/** Reads a whole feed into MongoDB, so that a file which breaks off changes no car. */
@Injectable()
export class RowStager {
  private readonly outbound: OutboundClient;

  constructor(
    private readonly db: FeedCollections,
    private readonly secrets: SecretBox,
    { settings }: ServiceConfig<WorkerSettings>,
  ) {
    const isLocal = settings.FORECOURT_MODE === 'local';
    this.outbound = new OutboundClient({
      allowHosts: settings.OUTBOUND_ALLOW_HOSTS,
      allowUrlPrefixes: isLocal ? demoAddresses(settings.PUBLIC_URL) : [],
      refusalHint: isLocal ? 'To allow it, add its host to OUTBOUND_ALLOW_HOSTS.' : undefined,
    });
  }

  async stage(run: LeasedRun): Promise<void> {
    const { _id: runId, feedId } = run.record;
    const staged = this.db.stagedRows.of(run.record);

    // A download cannot be resumed, so an earlier claim's rows go.
    await staged.deleteMany({ runId });
    await run.commit(() => ({
      message: RUN_MESSAGES.reading,
      counts: NO_COUNTS,
      problems: [],
      hasUnknownRows: false,
    }));

    const feed = await this.db.feeds.of(run.record).findOne({ _id: feedId });
    const url = feed && this.secrets.open(feed.sealedUrl);
    if (!url) throw new FeedError(RUN_MESSAGES.urlLost);
    const bytes = this.outbound.download(url, { ...DOWNLOAD_LIMITS, signal: run.signal });
    const rows = readFeed(bytes, { currency: DEFAULT_CURRENCY, odometerUnit: 'mi' });

    for await (const batch of inBatches(rows)) {
      await run.commit(async () => {
        const inserts = batch.flatMap((row) => toStaged(runId, row)).map((insert) => ({ insert }));
        await staged.bulkWrite(inserts);
        return progressAfter(run.record, batch);
      });
    }
  }
}

/** The demo feed is let through under either spelling of the loopback address. */
function demoAddresses(publicUrl: string): string[] {
  const origins = [publicUrl, publicUrl.replace('//localhost', '//127.0.0.1')];
  return origins.map((origin) => `${origin}${DEMO_FILES_PATH}/`);
}

async function* inBatches(rows: AsyncIterable<FeedRow>): AsyncGenerator<FeedRow[]> {
  let batch: FeedRow[] = [];
  let bytes = 0;
  for await (const row of rows) {
    batch.push(row);
    bytes += JSON.stringify(row).length;
    if (batch.length < BATCH_ROWS && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

function toStaged(runId: string, read: FeedRow): Omit<StagedRow, 'businessId'>[] {
  if (read.key === null) return [];
  const place = { _id: newId(), runId, row: read.row, isSold: read.kind === 'sold' };
  if (read.kind !== 'vehicle') return [{ ...place, key: read.key, stockKey: null, content: null }];

  const { photoUrls, ...values } = read.vehicle;
  const photos = photoUrls.map((sourceUrl) => ({ sourceUrl }));
  const content = { ...values, vin: values.vin?.toUpperCase() ?? null, photos };
  const stockKey = describedStockKey(content);
  return [{ ...place, key: content.vin ? read.key : (stockKey ?? read.key), stockKey, content }];
}

function progressAfter(run: FeedRunRecord, batch: FeedRow[]): Progress {
  const rejected = batch.filter((read) => read.kind === 'rejected');
  const problems = batch.flatMap((read) => {
    if (read.kind === 'sold') return [];
    const messages = read.kind === 'rejected' ? [read.message] : read.warnings;
    return messages.map((message) => ({ row: read.row, message }));
  });
  return {
    counts: {
      ...run.counts,
      rows: run.counts.rows + batch.length,
      rejected: run.counts.rejected + rejected.length,
    },
    problems: [...run.problems, ...problems].slice(0, LIMITS.feed.problemsKept),
    hasUnknownRows: run.hasUnknownRows || rejected.some(({ key }) => key === null),
  };
}
