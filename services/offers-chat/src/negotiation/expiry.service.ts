import { HOUR_MS, LIMITS } from '@forecourt/contracts';
import { Every, Scheduled, fromNow, inBackground } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { QueryFilter } from 'mongoose';
import { Deals, isOverdue } from '../core/deals';
import { OfferActivity } from '../core/offer-activity';
import { bySystem } from '../core/offer-changes';
import { OfferWriter } from '../core/offer-writer';
import { OfferRecord } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import { VehicleStates } from '../core/vehicle-states';

const SWEEP_MS = 1000;
const SWEEP_BATCH = 100;
const REMINDER_MS = LIMITS.offers.reminderHoursBefore * HOUR_MS;

/**
 * Each offer stores its own deadline, so neither a restart nor a wiped Redis loses one. Both sweeps
 * check again inside the transaction, since a person or another replica may have come first.
 */
@Injectable()
export class ExpiryService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly writer: OfferWriter,
    private readonly activity: OfferActivity,
    private readonly vehicles: VehicleStates,
  ) {}

  @Every(SWEEP_MS)
  async expireOverdue(): Promise<void> {
    for (const found of await this.findActive({ expiresAt: { $lte: new Date() } })) {
      await inBackground(undefined, () =>
        this.deals.transactOnFound(found, async (deal, offer) => {
          if (isOverdue(offer, deal)) await this.writer.move(offer, 'expire', bySystem());
        }),
      );
    }
  }

  @Scheduled(SWEEP_MS)
  async sendReminders(): Promise<void> {
    const soon = fromNow(REMINDER_MS);
    const expiresAt = { $gt: new Date(), $lte: soon };
    const expiring = await this.findActive({ reminded: false, expiresAt });
    const vehicleOf = await this.vehicles.of(expiring);
    for (const found of expiring) {
      await this.deals.transactOnFound(found, async (_deal, offer) => {
        if (offer.reminded || !offer.expiresAt || offer.expiresAt > soon) return;
        const reminded = await this.writer.update(offer, { reminded: true });
        // Nobody is urged to make a move that would be refused.
        if (offer.suspended || vehicleOf(offer)?.isDealershipListed === false) return;
        await this.activity.emit('expiring', reminded);
      });
    }
  }

  private findActive(filter: QueryFilter<OfferRecord>): Promise<OfferRecord[]> {
    return this.offers.acrossDealerships
      .find({ ...filter, status: 'active' })
      .limit(SWEEP_BATCH)
      .lean();
  }
}
