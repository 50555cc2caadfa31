import { LIMITS } from '@forecourt/contracts';
import { ServiceConfig } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { type Download, type OutboundClient, type Remembered } from '../../outbound';
import type { WorkerSettings } from '../../settings';
import { explainingSheetFaults, sheetExportUrl } from './google-sheets';
import { outboundFor } from '../../outbound/outbound-for';

const FEED_LIMITS = {
  maxBytes: LIMITS.feed.bytes,
  maxRedirects: LIMITS.feed.redirects,
  silentMs: LIMITS.feed.silentSeconds * 1000,
  totalMs: LIMITS.feed.totalSeconds * 1000,
};

/** Opens a feed's URL, whatever its scheme, within the feed limits. */
@Injectable()
export class FeedSources {
  private readonly outbound: OutboundClient;

  constructor({ settings }: ServiceConfig<WorkerSettings>) {
    this.outbound = outboundFor(settings);
  }

  /** Fails, also in mid-stream, with an OutboundError, or with the reason of an aborted signal. */
  open(url: string, options: Remembered & { signal: AbortSignal }): Promise<Download> {
    const sheet = sheetExportUrl(url);
    const opening = this.outbound.open(sheet ?? url, { ...FEED_LIMITS, ...options });
    return sheet ? explainingSheetFaults(opening) : opening;
  }
}
