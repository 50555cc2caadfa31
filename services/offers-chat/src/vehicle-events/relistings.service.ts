import { hasMove, obstacleTo, type Events } from '@forecourt/contracts';
import { OnEvent, Scheduled } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Deals } from '../core/deals';
import { bySystem, type Author } from '../core/offer-changes';
import { stateOf } from '../core/offer-views';
import { OfferWriter } from '../core/offer-writer';
import type { OfferRecord } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import { VehicleStates } from '../core/vehicle-states';
import { BoughtBackSales } from './bought-back-sales';

const CHECK_MS = 2000;
const CHECK_BATCH = 200;

/** Voids a sale, or marks it as bought back, when its vehicle is relisted. */
@Injectable()
export class RelistingsService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly writer: OfferWriter,
    private readonly boughtBack: BoughtBackSales,
    private readonly vehicles: VehicleStates,
  ) {}

  /**
   * For the first release's sales, which a relisting did not void. Only the vehicles service knows
   * which of their vehicles were relisted, so a migration can do no more than mark them.
   */
  @Scheduled(CHECK_MS)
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
        await this.writer.markSaleChecked(offer);
        if (!vehicle || !closedAt || vehicle.heldByOfferId === _id) return;
        if (new Date(vehicle.listedAt) > closedAt) await this.settle(offer, 'voided', bySystem());
      });
    }
  }

  @OnEvent('relisted')
  async onRelisted(event: Events['relisted']): Promise<void> {
    const { reason, offerId, manualSale } = event;
    if (manualSale && reason === 'bought_back') await this.boughtBack.save(manualSale);
    if (!offerId) return;
    await this.deals.transact(event, async (deal) => {
      await this.deals.raiseOffersFrom(deal, event.offersFrom);
      const offer = await this.offers.of(event).findOne({ _id: offerId });
      const move = reason === 'bought_back' ? 'boughtBack' : 'voided';
      if (offer) await this.settle(offer, move, bySystem(event.actor));
    });
  }

  /** Does nothing for a repeat, or if the operator has cancelled the deal meanwhile. */
  private async settle(offer: OfferRecord, move: 'voided' | 'boughtBack', author: Author) {
    if (hasMove(offer, 'voided') || hasMove(offer, 'boughtBack')) return;
    if (!obstacleTo(move, stateOf(offer), 'system')) await this.writer.move(offer, move, author);
  }
}
