import { toCents, type BuyerCaller } from '@forecourt/contracts';
import { conflict, invalid } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { Deals, isBeingAccepted } from '../core/deals';
import { authorOf } from '../core/offer-changes';
import { OfferWriter } from '../core/offer-writer';
import type { OfferRecord } from '../core/offer.record';
import { Offers, sideOf, type Party } from '../core/offers.collection';
import { assertMoveAllowed, dealershipNotListed, type SeenOffer } from '../core/refusals';
import { VehicleStates } from '../core/vehicle-states';
import { AutomaticResponses } from '../rules/automatic-responses';
import { SettlementsService } from '../settlements/settlements.service';
import { AcceptsService } from './accepts.service';
import { NewOffersService } from './new-offers.service';
import { REASON_MISSING, type BuyerMoveBody } from './offer.inputs';

type ResponseMove = 'accept' | 'counter' | 'reject' | 'withdraw';

function requireAmount({ amount }: SeenOffer): number {
  if (amount === undefined) throw invalid({ amount: 'amount is required.' });
  return amount;
}

/** Either side's response to a live offer. */
@Injectable()
export class ResponsesService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly writer: OfferWriter,
    private readonly accepts: AcceptsService,
    private readonly newOffers: NewOffersService,
    private readonly settlements: SettlementsService,
    private readonly automatic: AutomaticResponses,
    private readonly blocked: BlockedBuyers,
    private readonly vehicles: VehicleStates,
  ) {}

  /** A buyer makes every move through one route. */
  async respondAsBuyer(
    buyer: BuyerCaller,
    offerId: string,
    body: BuyerMoveBody,
  ): Promise<OfferRecord> {
    const offer = await this.offers.getFor(buyer, offerId);
    const { action, reason, version } = body;
    if (action === 'dispute') {
      if (!reason) throw invalid({ reason: REASON_MISSING });
      return this.settlements.dispute(buyer, offerId, { note: reason, version });
    }
    // A client may call the first amount on an enquiry a counter.
    if (action === 'offer' || (action === 'counter' && offer.status === 'enquiry')) {
      const amount = requireAmount(body);
      assertMoveAllowed('buyer', 'offer', offer, body);
      return this.newOffers.create(buyer, { vehicleId: offer.vehicleId, amount }, offerId);
    }
    return this.respond(buyer, offerId, action, body);
  }

  async respond(
    party: Party,
    offerId: string,
    move: ResponseMove,
    seen: SeenOffer,
  ): Promise<OfferRecord> {
    const terms = move === 'counter' ? { amountCents: toCents(requireAmount(seen)) } : {};
    if (party.kind === 'buyer' && (move === 'counter' || move === 'accept')) {
      await this.blocked.assertNotBlocked(await this.offers.getFor(party, offerId));
    }
    if (move === 'accept') return this.accepts.accept(party, offerId, seen);

    const isForRules = party.kind === 'buyer' && move === 'counter';
    const vehicle = isForRules
      ? await this.vehicles.ofOne(await this.offers.getFor(party, offerId))
      : undefined;
    return this.deals.transactOnOffer(party, offerId, async (deal, offer) => {
      assertMoveAllowed(sideOf(party), move, offer, seen);
      if (vehicle?.isDealershipListed === false) throw dealershipNotListed();
      // The vehicle may already be held for this offer, at the amount that was accepted.
      if (isBeingAccepted(offer, deal)) {
        throw conflict('accept_under_way', 'This offer is being accepted.');
      }
      const moved = await this.writer.move(offer, move, authorOf(party), terms);
      if (!isForRules) return moved;
      return this.automatic.respond(moved, deal, priceForRules(offer, vehicle?.priceCents ?? null));
    });
  }
}

/** A price cut since the offer was made counts at once. A rise does not. */
function priceForRules({ vehicle }: OfferRecord, currentCents: number | null): number | null {
  return currentCents && Math.min(currentCents, vehicle.priceCents ?? currentCents);
}
