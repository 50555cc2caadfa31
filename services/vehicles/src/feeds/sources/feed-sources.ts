import { LIMITS } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { OutboundClient, type Download, type Remembered } from '../../outbound';
import { explainingSheetFaults, sheetExportUrl } from './google-sheets';

const FEED_LIMITS = {
  maxBytes: LIMITS.feed.bytes,
  maxRedirects: LIMITS.feed.redirects,
  silentMs: LIMITS.feed.silentSeconds * 1000,
  totalMs: LIMITS.feed.totalSeconds * 1000,
};

/** Opens a feed's URL, whatever its scheme, within the feed limits. */
@Injectable()
export class FeedSources {
  constructor(private readonly outbound: OutboundClient) {}

  /** Fails, also in mid-stream, with an OutboundError, or with the reason of an aborted signal. */
  open(url: string, options: Remembered & { signal: AbortSignal }): Promise<Download> {
    const sheet = sheetExportUrl(url);
    const opening = this.outbound.open(sheet ?? url, { ...FEED_LIMITS, ...options });
    return sheet ? explainingSheetFaults(opening) : opening;
  }
}
