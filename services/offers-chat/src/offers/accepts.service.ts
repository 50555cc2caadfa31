import type { DealerCaller } from '@forecourt/contracts';
import {
  InternalClient,
  Poller,
  actorOf,
  conflict,
  currentRequestId,
  inBackground,
  unavailable,
  inPerson,
} from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Deals, carIsGone, type Car } from './deals';
import { assertDealerMay } from './move-rules';
import type { AcceptIntent, Deal, OfferRecord } from './offer.records';
import { Offers } from './offers.collection';

const SWEEP_MS = 1000;
const SWEEP_BATCH = 100;

/**
 * Accepting spans two services, so it takes three steps: record the intent, have the vehicles
 * service hold the car, commit. The last two are safe to repeat, and a sweep repeats them.
 */
@Injectable()
export class AcceptsService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweep = new Poller('The accept sweep', SWEEP_MS, () => this.finishInterrupted());

  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly internal: InternalClient,
  ) {}

  async accept(caller: DealerCaller, offerId: string, version?: number): Promise<OfferRecord> {
    const { car, intent } = await this.deals.transactOnOffer(
      caller,
      offerId,
      async (deal, offer) => {
        assertDealerMay('accept', offer, version);
        return { car: offer, intent: await this.recordIntent(deal, offer, caller) };
      },
    );

    await this.finish(car, intent).catch((cause: unknown) => {
      const message = 'Your acceptance is recorded and will finish by itself in a moment.';
      throw Object.assign(unavailable(message), { cause });
    });

    const offer = await this.offers.getFor(caller, offerId);
    if (offer.status !== 'accepted' && offer.status !== 'closed') throw carIsGone();
    return offer;
  }

  onApplicationBootstrap(): void {
    this.sweep.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.sweep.stop();
  }

  private async recordIntent(deal: Deal, offer: OfferRecord, caller: DealerCaller) {
    const { _id: offerId, ticket } = offer;
    if (deal.accepting?.offerId === offerId) return deal.accepting;
    if (deal.accepting) {
      throw conflict('accept_under_way', 'Another offer on this car is being accepted.');
    }
    const accepting: AcceptIntent = {
      offerId,
      attempt: deal.version,
      ticket,
      personId: caller.personId,
      actor: actorOf(caller),
      requestId: currentRequestId() ?? null,
      sweepAt: new Date(Date.now() + SWEEP_MS),
    };
    await this.deals.save(deal, { accepting });
    return accepting;
  }

  private async finish({ businessId, vehicleId }: Car, intent: AcceptIntent): Promise<void> {
    const car = { businessId, vehicleId };
    const { offerId, attempt, ticket, personId } = intent;
    const actor = intent.actor ?? inPerson('dealer', personId);
    const { held } = await this.internal.call('holdVehicle', { ...car, offerId, attempt, ticket });

    await this.deals.transact(car, async (deal) => {
      if (deal.accepting?.attempt !== attempt) return;
      await this.deals.save(deal, { accepting: null, ...(held && { acceptedOfferId: offerId }) });
      if (!held) return;

      const waiting = { vehicleId, status: 'active', ticket: { $gte: deal.offersFrom } } as const;
      for (const offer of await this.offers.of(car).find(waiting)) {
        await this.deals.move(offer, offer._id === offerId ? 'accept' : 'reject', actor);
      }
    });
  }

  private async finishInterrupted(): Promise<void> {
    const deals = await this.deals.acrossTenants
      .find({ 'accepting.sweepAt': { $lte: new Date() } })
      .limit(SWEEP_BATCH)
      .lean();
    const finishing = deals.map(async ({ _id: vehicleId, businessId, accepting }) => {
      if (!accepting) return;
      await inBackground(accepting.requestId ?? undefined, () =>
        this.finish({ businessId, vehicleId }, accepting),
      );
    });
    await Promise.all(finishing);
  }
}
