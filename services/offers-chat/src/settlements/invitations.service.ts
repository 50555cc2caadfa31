import type { DealerCaller } from '@forecourt/contracts';
import { conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { Deals, currentOn, type Deal } from '../core/deals';
import { authorOf } from '../core/offer-changes';
import { OfferWriter } from '../core/offer-writer';
import type { OfferRecord } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import { BUYER_ERASED, assertMoveAllowed, vehicleIsGone, vehicleIsTaken } from '../core/refusals';
import { VehicleStates } from '../core/vehicle-states';

const vehicleIsHidden = () =>
  conflict(
    'vehicle_unavailable',
    'Buyers cannot see this car at the moment, so nobody can be invited to it.',
  );

const vehicleIsLeaving = () =>
  conflict(
    'vehicle_unavailable',
    'This car is missing from your latest inventory file, so nobody can be invited to it.',
  );

/** Tells buyers who were outbid that the vehicle is for sale again. */
@Injectable()
export class InvitationsService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly writer: OfferWriter,
    private readonly blocked: BlockedBuyers,
    private readonly vehicles: VehicleStates,
  ) {}

  async invite(caller: DealerCaller, offerId: string): Promise<OfferRecord> {
    const vehicle = await this.vehicles.ofOne(await this.offers.getFor(caller, offerId));
    return this.deals.transactOnOffer(caller, offerId, async (stored, offer) => {
      assertMoveAllowed('business', 'invite', offer);
      if (vehicle?.availability === 'hidden') throw vehicleIsHidden();
      if (vehicle?.hasLeftFeed) throw vehicleIsLeaving();
      if (!vehicle || ['sold', 'moved'].includes(vehicle.availability)) throw vehicleIsGone();
      const deal = await this.deals.raiseOffersFrom(stored, vehicle.offersFrom);
      // It was sold, deleted or moved since the vehicles service answered.
      if (deal.offersFrom > vehicle.offersFrom) throw vehicleIsGone();
      // The deal learns that a hold has begun or ended before the vehicles service does.
      if (deal.acceptedOfferId ?? deal.accepting) throw vehicleIsTaken();
      const reason = await this.reasonNotToInvite(offer);
      if (reason) throw conflict('move_not_allowed', reason);
      return this.writer.move(offer, 'invite', authorOf(caller));
    });
  }

  /** Whether the vehicle has a shop page for an invitation to link to, and will keep it. */
  async hasPageFor(caller: DealerCaller, offerId: string): Promise<boolean> {
    const vehicle = await this.vehicles.ofOne(await this.offers.getFor(caller, offerId));
    return vehicle !== undefined && vehicle.availability !== 'hidden' && !vehicle.hasLeftFeed;
  }

  /** Call inside the transaction that frees the vehicle. */
  async inviteAll(caller: DealerCaller, deal: Deal): Promise<void> {
    const outbid = { ...currentOn(deal), status: 'rejected', 'history.move': 'outbid' } as const;
    for (const offer of await this.offers.of(caller).find(outbid)) {
      if (offer.history.at(-1)?.move === 'invite' || (await this.reasonNotToInvite(offer)))
        continue;
      await this.writer.move(offer, 'invite', authorOf(caller));
    }
  }

  private async reasonNotToInvite(offer: OfferRecord): Promise<string | null> {
    if (offer.erasedAt) return BUYER_ERASED;
    if (await this.blocked.has(offer)) return 'This buyer is blocked. Unblock them first.';
    const { vehicleId, buyerId, ticket } = offer;
    const later = await this.offers
      .of(offer)
      .count({ vehicleId, buyerId, ticket: { $gt: ticket } });
    return later > 0 ? 'This buyer has already come back about this car.' : null;
  }
}
