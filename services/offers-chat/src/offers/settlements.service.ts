import type { DealerCaller, OperatorCaller, Resolution } from '@forecourt/contracts';
import { InternalClient, actorOf, conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Deals, isCurrent } from './deals';
import { InvitationsService } from './invitations.service';
import { Moves, authorOf, bySystem, type Author } from './moves';
import type { CancelBody } from './offer.inputs';
import type { Deal, OfferRecord } from './offer.records';
import { Offers, sideOf, type Party } from './offers.collection';
import { assertMay, offerChanged, type Seen } from './refusals';

type Noted = Seen & { note: string };

/** What follows an accept: the close, a cancellation, a dispute and its resolution. */
@Injectable()
export class SettlementsService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly moves: Moves,
    private readonly invitations: InvitationsService,
    private readonly internal: InternalClient,
  ) {}

  /** The specification makes this a GET, which may be repeated, so a second close is no error. */
  close(caller: DealerCaller, offerId: string): Promise<OfferRecord> {
    return this.deals.transactOnOffer(caller, offerId, async (deal, offer) => {
      if (offer.status === 'closed') return offer;
      assertMay('business', 'close', offer);
      return this.sell(deal, offer, authorOf(caller));
    });
  }

  async cancel(caller: DealerCaller, offerId: string, body: CancelBody): Promise<OfferRecord> {
    const invitesBack = body.inviteBack && (await this.invitations.hasPageFor(caller, offerId));
    return this.deals.transactOnOffer(caller, offerId, async (deal, offer) => {
      assertMay('business', 'cancel', offer, body);
      const cancelled = await this.release(deal, offer, authorOf(caller), body.reason);
      if (invitesBack) await this.invitations.inviteAll(caller, deal);
      return cancelled;
    });
  }

  /** Leaves the deal alone, so the car stays held or sold. */
  dispute(party: Party, offerId: string, { note, ...seen }: Noted): Promise<OfferRecord> {
    return this.deals.transactOnOffer(party, offerId, (_deal, offer) => {
      assertMay(sideOf(party), 'dispute', offer, seen);
      return this.moves.make(offer, 'dispute', authorOf(party), { note });
    });
  }

  async resolve(
    operator: OperatorCaller,
    disputed: OfferRecord,
    { outcome, note, ...seen }: Noted & { outcome: Resolution },
  ): Promise<OfferRecord> {
    const author: Author = { by: 'operator', actor: actorOf(operator) };
    assertMay('operator', outcome, disputed, seen);
    const claim =
      outcome === 'close' && !disputed.closedAt ? await this.claimVehicle(disputed) : null;
    return this.deals.transactOnFound(disputed, (deal, offer) => {
      assertMay('operator', outcome, offer, seen);
      // The car was deleted just after the claim.
      if (claim === 'held' && !isCurrent(offer, deal)) throw offerChanged();
      if (outcome === 'close') return this.sell(deal, offer, author, note);
      if (outcome === 'cancel') return this.release(deal, offer, author, note);
      if (offer.dispute?.statusBefore === 'accepted' && !isCurrent(offer, deal)) {
        throw conflict(
          'vehicle_unavailable',
          'This car was deleted or taken down, so nothing can be held. Close or cancel the deal.',
        );
      }
      return this.moves.make(offer, 'restore', author, { note });
    });
  }

  /** Refuses to make a second winner of a car that may be promised or sold to someone else. */
  private async claimVehicle({ _id: offerId, businessId, vehicleId, amountCents }: OfferRecord) {
    const sale = { businessId, vehicleId, offerId, soldPriceCents: amountCents };
    const claim = await this.internal.call('claimHeld', sale);
    if (claim !== 'lost') return claim;
    throw conflict(
      'vehicle_unavailable',
      'This car was deleted or taken down, and has since been restored or sold. The deal can only be cancelled.',
    );
  }

  private async sell(deal: Deal, offer: OfferRecord, author: Author, note?: string) {
    // An operator may close a disputed sale again, and its car may have been relisted since.
    if (offer.closedAt) return this.moves.make(offer, 'close', author, { note });
    const sale = { closedOfferId: offer._id, soldPriceCents: offer.amountCents };
    await this.deals.saveAndPublish(deal, {}, sale);
    const closed = await this.moves.make(offer, 'close', author, { note });
    if (!isCurrent(offer, deal)) return closed;
    // Questions outlast the accept, in case the deal falls through.
    const asked = { vehicleId: offer.vehicleId, status: 'enquiry' } as const;
    for (const enquiry of await this.offers.of(offer).find(asked)) {
      await this.moves.make(enquiry, 'sold', bySystem(author.actor));
    }
    return closed;
  }

  private async release(deal: Deal, offer: OfferRecord, author: Author, note?: string) {
    // A disputed sale's car may have been relisted since, and promised to someone else.
    const freed = deal.acceptedOfferId === offer._id ? { acceptedOfferId: null } : {};
    await this.deals.saveAndPublish(deal, freed, { cancelledOfferId: offer._id });
    return this.moves.make(offer, 'cancel', author, { note });
  }
}
