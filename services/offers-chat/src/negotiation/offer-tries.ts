import { LIMITS } from '@forecourt/contracts';
import { tooManyRequests } from '@forecourt/platform';
import type { OfferRecord } from '../core/offer.record';

const { triesPerVehicle } = LIMITS.offers;

/** An offer that was ignored uses no try. Nor does one that was outbid, so its buyer can be invited back. */
function usesTry({ amountCents, status, history }: OfferRecord): boolean {
  const wasIgnored = status === 'expired' && history.at(-2)?.by === 'buyer';
  return amountCents !== null && !wasIgnored && !history.some(({ move }) => move === 'outbid');
}

export function assertTriesLeft(earlier: OfferRecord[]): void {
  if (earlier.filter(usesTry).length < triesPerVehicle) return;
  throw tooManyRequests(
    `You have used your ${triesPerVehicle} offers on this car. You can still write to the dealer.`,
  );
}
