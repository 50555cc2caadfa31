import { hasMove, obstacleTo, type Events } from '@forecourt/contracts';
import { InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { BoughtBackSales } from './bought-back-sales';
import { Deals } from './deals';
import { Moves, bySystem, type Author } from './moves';
import { stateOf } from './offer-views';
import type { OfferRecord } from './offer.records';
import { Offers } from './offers.collection';
import { VehicleStates } from './vehicle-states';

const CHECK_BATCH = 100;

/** Carries a relisting over to the sale that it follows. */
@Injectable()
export class RelistingsService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly moves: Moves,
    private readonly boughtBack: BoughtBackSales,
    private readonly vehicles: VehicleStates,
    internal: InternalServer,
  ) {
    internal.on('relisted', (event) => this.follow(event));
  }

  /**
   * For sales that were stored before a relisting had a reason. Only the vehicles service knows
   * which of their cars were relisted, so a migration can do no more than mark them.
   */
  async checkMarkedSales(): Promise<void> {
    const marked = await this.offers.acrossDealerships
      .find({ isSaleUnchecked: true })
      .limit(CHECK_BATCH)
      .lean();
    const vehicleOf = await this.vehicles.of(marked);
    for (const found of marked) {
      const vehicle = vehicleOf(found);
      await this.deals.transactOnFound(found, async (_deal, offer) => {
        const { _id, closedAt } = offer;
        await this.offers.of(offer).updateMany({ _id }, { $unset: { isSaleUnchecked: true } });
        if (!vehicle || !closedAt || vehicle.heldByOfferId === _id) return;
        if (new Date(vehicle.listedAt) > closedAt) await this.settle(offer, 'voided', bySystem());
      });
    }
  }

  private async follow(event: Events['relisted']): Promise<void> {
    const { reason, offerId, lotSale } = event;
    if (lotSale && reason === 'bought_back') await this.boughtBack.keep(lotSale);
    if (!offerId) return;
    await this.deals.transact(event, async (deal) => {
      await this.deals.catchUp(deal, event.offersFrom);
      const offer = await this.offers.of(event).findOne({ _id: offerId });
      const move = reason === 'bought_back' ? 'boughtBack' : 'voided';
      if (offer) await this.settle(offer, move, bySystem(event.actor));
    });
  }

  /** Does nothing for a repeat, or if the operator has cancelled the deal meanwhile. */
  private async settle(offer: OfferRecord, move: 'voided' | 'boughtBack', author: Author) {
    if (hasMove(offer, 'voided') || hasMove(offer, 'boughtBack')) return;
    if (!obstacleTo(move, stateOf(offer), 'system')) await this.moves.make(offer, move, author);
  }
}
