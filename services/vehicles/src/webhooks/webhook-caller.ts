import { LIMITS, type DeliveryAttempt } from '@forecourt/contracts';
import { SecretBox } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { OutboundClient, OutboundError } from '../outbound';
import { signedHeaders } from './signing';
import type { DeliveryRecord, WebhookRecord } from '../core/webhooks/webhook.records';

export interface Outcome extends DeliveryAttempt {
  /** Trying again cannot help. */
  isFinal: boolean;
  retryAfterMs?: number;
}

export const GONE = 410;

const final = (message: string) => new OutboundError(message, { isFinal: true });

/** Makes one attempt at one delivery. */
@Injectable()
export class WebhookCaller {
  constructor(
    private readonly outbound: OutboundClient,
    private readonly secrets: SecretBox,
  ) {}

  /** Throws only if it is stopped, which is no fault of the receiver's. */
  async attempt(
    webhook: WebhookRecord,
    delivery: DeliveryRecord,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const start = new Date();
    const timed = () => ({ at: start.toISOString(), ms: Date.now() - start.getTime() });
    try {
      const httpStatus = await this.post(webhook, delivery, signal);
      return { ...timed(), httpStatus, error: null, isFinal: true };
    } catch (error) {
      if (signal.aborted || !(error instanceof OutboundError)) throw error;
      const { status: httpStatus = null, message, isFinal, retryAfterMs } = error;
      return httpStatus === GONE
        ? {
            ...timed(),
            httpStatus,
            error: `${message} So the webhook was turned off.`,
            isFinal: true,
          }
        : { ...timed(), httpStatus, error: message, isFinal, retryAfterMs };
    }
  }

  private post(
    webhook: WebhookRecord,
    { eventId, body, isByHand }: DeliveryRecord,
    signal: AbortSignal,
  ) {
    if (!webhook.enabled && !isByHand) throw final('The webhook was off, so nothing was sent.');
    const { sealedUrl, sealedSecret, earlierSecret } = webhook;
    const [url, secret] = [this.secrets.open(sealedUrl), this.secrets.open(sealedSecret)];
    if (!url || !secret) {
      throw final(
        "The server's ENCRYPTION_KEY has changed. Enter the address again, and replace the secret.",
      );
    }
    const earlier =
      earlierSecret && earlierSecret.until > new Date() && this.secrets.open(earlierSecret.sealed);
    const headers = signedHeaders(eventId, body, earlier ? [secret, earlier] : [secret]);
    return this.outbound.post(url, {
      headers,
      body,
      totalMs: LIMITS.webhooks.seconds * 1000,
      signal,
    });
  }
}
