import { LIMITS, MINUTE_MS } from '@forecourt/contracts';
import type { OfferRecord } from './offer.record';

/** Starts the `RateLimiter` key of each limit on a buyer, so that erasing the buyer finds them all. */
export const buyerKeyPrefix = (buyerId: string) => `buyer:${buyerId}:`;

/** A dealer's reply starts the count again, so that a lively conversation is not held up. */
export const messageLimitOf = ({ buyerId, inbox }: OfferRecord) => ({
  key: `${buyerKeyPrefix(buyerId)}messages`,
  max: LIMITS.chat.messagesPerBuyerPerMinute,
  windowMs: MINUTE_MS,
  since: inbox.repliedAt,
});
