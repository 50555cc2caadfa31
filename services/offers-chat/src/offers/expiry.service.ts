import { HOUR_MS, LIMITS } from '@forecourt/contracts';
import { Poller, inBackground } from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { QueryFilter } from 'mongoose';
import { Activity } from '../activity';
import { BuyerMail } from './buyer-mail';
import { Deals, isBeingAccepted } from './deals';
import { Moves, bySystem } from './moves';
import type { Deal, OfferRecord } from './offer.records';
import { Offers } from './offers.collection';
import { RelistingsService } from './relistings.service';
import { VehicleStates } from './vehicle-states';

const SWEEP_MS = 1000;
const SWEEP_BATCH = 100;
const REMINDER_MS = LIMITS.offers.reminderHoursBefore * HOUR_MS;

const endsWithin = (ms: number, { expiresAt }: OfferRecord) =>
  expiresAt !== null && expiresAt.getTime() <= Date.now() + ms;

/** An accept that began in time is left to finish. */
export const isDue = (offer: OfferRecord, deal: Deal) =>
  endsWithin(0, offer) && !isBeingAccepted(offer, deal);

/** The offers themselves are the schedule, so no restart and no loss of Redis can drop one. */
@Injectable()
export class ExpiryService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweep = new Poller('The expiry sweep', SWEEP_MS, async () => {
    const now = new Date();
    await this.visit(await this.find({ expiresAt: { $lte: now } }));
    const soon = new Date(now.getTime() + REMINDER_MS);
    const endingSoon = await this.find({ reminded: false, expiresAt: { $gt: now, $lte: soon } });
    const vehicleOf = await this.vehicles.of(endingSoon);
    await this.visit(endingSoon, (offer) => vehicleOf(offer)?.isDealershipListed === false);
    await inBackground(undefined, () => this.relistings.checkMarkedSales());
  });

  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly moves: Moves,
    private readonly mail: BuyerMail,
    private readonly activity: Activity,
    private readonly relistings: RelistingsService,
    private readonly vehicles: VehicleStates,
  ) {}

  onApplicationBootstrap(): void {
    this.sweep.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.sweep.stop();
  }

  private find(filter: QueryFilter<OfferRecord>): Promise<OfferRecord[]> {
    return this.offers.acrossDealerships
      .find({ ...filter, status: 'active' })
      .limit(SWEEP_BATCH)
      .lean();
  }

  private async visit(
    found: OfferRecord[],
    isUnlisted?: (offer: OfferRecord) => boolean,
  ): Promise<void> {
    for (const offer of found) {
      await inBackground(undefined, () =>
        this.deals.transactOnFound(offer, (deal, fresh) =>
          this.attend(deal, fresh, isUnlisted?.(offer)),
        ),
      );
    }
  }

  /** Decides afresh, since a person or another replica may have come first. */
  private async attend(deal: Deal, offer: OfferRecord, isUnlisted = false): Promise<void> {
    if (isDue(offer, deal)) {
      await this.moves.make(offer, 'expire', bySystem());
    } else if (offer.action && !offer.reminded && endsWithin(REMINDER_MS, offer)) {
      // No move, so the version that the two sides have seen stays good.
      await this.offers.of(offer).update({ _id: offer._id }, { $set: { reminded: true } });
      // Nobody is urged to make a move that would be refused.
      if (offer.suspended || isUnlisted) return;
      await this.activity.reminded(offer, offer.action);
      if (offer.action === 'buyer') await this.mail.remind(offer);
    }
  }
}
