import type { DealerCaller } from '@forecourt/contracts';
import { conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { Deals, currentOn } from './deals';
import { Moves, authorOf } from './moves';
import type { Deal, OfferRecord } from './offer.records';
import { Offers } from './offers.collection';
import { BUYER_IS_GONE, assertMay, vehicleIsGone, vehicleIsTaken } from './refusals';
import { VehicleStates } from './vehicle-states';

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

/** Tells buyers who were outbid that the car is for sale again. */
@Injectable()
export class InvitationsService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly moves: Moves,
    private readonly blocked: BlockedBuyers,
    private readonly vehicles: VehicleStates,
  ) {}

  async invite(caller: DealerCaller, offerId: string): Promise<OfferRecord> {
    const vehicle = await this.vehicles.ofOne(await this.offers.getFor(caller, offerId));
    return this.deals.transactOnOffer(caller, offerId, async (stored, offer) => {
      assertMay('business', 'invite', offer);
      if (vehicle?.availability === 'hidden') throw vehicleIsHidden();
      if (vehicle?.hasLeftFeed) throw vehicleIsLeaving();
      if (!vehicle || ['sold', 'moved'].includes(vehicle.availability)) throw vehicleIsGone();
      const deal = await this.deals.catchUp(stored, vehicle.offersFrom);
      // It was sold, deleted or moved since the vehicles service answered.
      if (deal.offersFrom > vehicle.offersFrom) throw vehicleIsGone();
      // The deal knows of a hold, and of its end, before the car does.
      if (deal.acceptedOfferId ?? deal.accepting) throw vehicleIsTaken();
      const objection = await this.objectionTo(offer);
      if (objection) throw conflict('move_not_allowed', objection);
      return this.moves.make(offer, 'invite', authorOf(caller));
    });
  }

  /** Whether the offer's car has a page in the shop, and will keep it, to which an invitation can lead. */
  async hasPageFor(caller: DealerCaller, offerId: string): Promise<boolean> {
    const vehicle = await this.vehicles.ofOne(await this.offers.getFor(caller, offerId));
    return vehicle !== undefined && vehicle.availability !== 'hidden' && !vehicle.hasLeftFeed;
  }

  /** Call inside the transaction that frees the car. */
  async inviteAll(caller: DealerCaller, deal: Deal): Promise<void> {
    const outbid = { ...currentOn(deal), status: 'rejected', 'history.move': 'outbid' } as const;
    for (const offer of await this.offers.of(caller).find(outbid)) {
      if (offer.history.at(-1)?.move === 'invite' || (await this.objectionTo(offer))) continue;
      await this.moves.make(offer, 'invite', authorOf(caller));
    }
  }

  private async objectionTo(offer: OfferRecord): Promise<string | null> {
    if (offer.erasedAt) return BUYER_IS_GONE;
    if (await this.blocked.has(offer)) return 'This buyer is blocked. Unblock them first.';
    const { vehicleId, buyerId, ticket } = offer;
    const later = await this.offers
      .of(offer)
      .count({ vehicleId, buyerId, ticket: { $gt: ticket } });
    return later > 0 ? 'This buyer has already come back about this car.' : null;
  }
}
