import { toCents } from '@forecourt/contracts';
import { conflict, invalid } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { AcceptsService } from './accepts.service';
import { AutomaticAnswers } from './automatic-answers';
import { Deals, isBeingAccepted } from './deals';
import { Moves, authorOf } from './moves';
import type { OfferRecord } from './offer.records';
import { Offers, sideOf, type Party } from './offers.collection';
import { assertMay, dealershipNotListed, type Seen } from './refusals';
import { VehicleStates } from './vehicle-states';

export type Turn = 'accept' | 'counter' | 'reject' | 'withdraw';

export function requireAmount({ amount }: Seen): number {
  if (amount === undefined) throw invalid({ amount: 'amount is required.' });
  return amount;
}

/** The haggling over a live offer, which is the same for both sides. */
@Injectable()
export class TurnsService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly moves: Moves,
    private readonly accepts: AcceptsService,
    private readonly automatic: AutomaticAnswers,
    private readonly blocked: BlockedBuyers,
    private readonly vehicles: VehicleStates,
  ) {}

  async take(party: Party, offerId: string, turn: Turn, seen: Seen): Promise<OfferRecord> {
    const terms = turn === 'counter' ? { amountCents: toCents(requireAmount(seen)) } : {};
    if (party.kind === 'buyer' && (turn === 'counter' || turn === 'accept')) {
      await this.blocked.assertNotBlocked(await this.offers.getFor(party, offerId));
    }
    if (turn === 'accept') return this.accepts.accept(party, offerId, seen);

    const isForRules = party.kind === 'buyer' && turn === 'counter';
    const vehicle = isForRules
      ? await this.vehicles.ofOne(await this.offers.getFor(party, offerId))
      : undefined;
    return this.deals.transactOnOffer(party, offerId, async (deal, offer) => {
      assertMay(sideOf(party), turn, offer, seen);
      if (vehicle?.isDealershipListed === false) throw dealershipNotListed();
      // The car may already be held for this offer, at the figure that was accepted.
      if (isBeingAccepted(offer, deal)) {
        throw conflict('accept_under_way', 'This offer is being accepted.');
      }
      const moved = await this.moves.make(offer, turn, authorOf(party), terms);
      if (!isForRules) return moved;
      return this.automatic.answer(moved, deal, priceForRules(offer, vehicle?.priceCents ?? null));
    });
  }
}

/** A cut since the offer was made counts at once. A rise does not, as the talk began below it. */
function priceForRules({ vehicle }: OfferRecord, currentCents: number | null): number | null {
  return currentCents && Math.min(currentCents, vehicle.priceCents ?? currentCents);
}
