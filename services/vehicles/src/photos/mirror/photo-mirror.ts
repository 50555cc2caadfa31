import {
  Poller,
  MetricCollectors,
  ServiceConfig,
  fromNow,
  log,
  waitAtMost,
} from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Photo, PhotoKeys } from '../../core/photos/photo';
import { DueVehicles, type DueVehicle } from './due-vehicles';
import { AT_ONCE, addressesOf, linksToCopy } from '../../core/photos/links-to-copy';
import { MirrorLease } from './mirror-lease';
import type { MirrorSettings } from './mirror.settings';
import { COMPARE_EVERY_MS, PhotoCopier } from './photo-copier';

const POLL_MS = 1000;
const DEALERSHIPS_PER_POLL = 20;
/** A turn writes its cars once, at its end, so that it seldom collides with a sync of the lot. */
const TURN_MS = 5000;

/** When each address that a turn has seen to should be looked at again. */
type Outcomes = Map<string, Date | null>;

/**
 * Swaps feeds' links for copies in our storage. Each dealership works through its own cars, one
 * photo at a time, so a huge lot or a slow host takes no more than its share.
 */
@Injectable()
export class PhotoMirror implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly poller = new Poller('Mirroring feed photos', POLL_MS, () => this.poll());
  private readonly stopping = new AbortController();
  private readonly turns = new Map<string, Promise<void>>();
  private lastDealership = '';
  private isIndexSettled = false;

  constructor(
    private readonly dueVehicles: DueVehicles,
    private readonly copier: PhotoCopier,
    private readonly lease: MirrorLease,
    private readonly config: ServiceConfig<MirrorSettings>,
    collectors: MetricCollectors,
  ) {
    if (config.settings.FEED_PHOTOS === 'mirror')
      collectors.addQueue('photo-copies', () => dueVehicles.count());
  }

  onApplicationBootstrap(): void {
    this.poller.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.poller.stop();
    await Promise.all(this.turns.values());
    // If MongoDB is away, the lease runs out by itself.
    await waitAtMost(POLL_MS, this.lease.release(), () => undefined).catch(() => undefined);
  }

  private async poll(): Promise<void> {
    const isOn = this.config.settings.FEED_PHOTOS === 'mirror';
    if (!this.isIndexSettled) await this.dueVehicles.setIndexed(isOn);
    this.isIndexSettled = true;
    if (!isOn) return;
    try {
      if (await this.lease.hold()) await this.startTurns();
    } catch (error) {
      // While the setting is being changed, a replica with the other value may drop the index.
      this.isIndexSettled = false;
      throw error;
    }
  }

  private async startTurns(): Promise<void> {
    for (let seen = 0; seen < DEALERSHIPS_PER_POLL; seen++) {
      const businessId = await this.dueVehicles.dealershipAfter(this.lastDealership);
      this.lastDealership = businessId ?? '';
      if (!businessId) return;
      if (this.turns.has(businessId)) continue;
      const turn = this.takeTurn(businessId)
        .catch((err: unknown) => {
          if (!this.stopping.signal.aborted) log.warn({ err }, 'Mirroring photos is put off');
        })
        .finally(() => this.turns.delete(businessId));
      this.turns.set(businessId, turn);
    }
  }

  private async takeTurn(businessId: string): Promise<void> {
    const { visited, outcomes } = await this.copyForAWhile(await this.dueVehicles.of(businessId));
    const copies = await this.copier.handOut([...outcomes.keys()]);
    await this.dueVehicles.settle(
      businessId,
      visited.map((asRead) => {
        const photos = withCopies(asRead, copies);
        return { asRead, set: { photos, photosDueAt: nextVisit({ ...asRead, photos }, outcomes) } };
      }),
    );
  }

  private async copyForAWhile(
    cars: DueVehicle[],
  ): Promise<{ visited: DueVehicle[]; outcomes: Outcomes }> {
    const done = { visited: [] as DueVehicle[], outcomes: new Map<string, Date | null>() };
    const endAt = Date.now() + TURN_MS;
    for (const car of cars) {
      done.visited.push(car);
      for (const url of addressesToVisit(car)) {
        if (done.outcomes.has(url)) continue;
        done.outcomes.set(url, await this.copier.copy(url, this.stopping.signal));
        if (Date.now() > endAt) return done;
      }
    }
    return done;
  }
}

/** Any other car keeps the copies that it has. Its addresses may have passed to another car. */
const followsItsFeed = ({ archivedBy, sellingStatus, lockedFields }: DueVehicle) =>
  !archivedBy && sellingStatus !== 'sold' && !lockedFields.includes('photos');

const addressesToVisit = (car: DueVehicle) =>
  followsItsFeed(car) ? addressesOf(car.photos) : linksToCopy(car.photos);

function withCopies(car: DueVehicle, copies: Map<string, PhotoKeys>): Photo[] {
  const visited = addressesToVisit(car);
  return car.photos.map((photo) =>
    photo.sourceUrl && visited.includes(photo.sourceUrl)
      ? { ...photo, ...copies.get(photo.sourceUrl) }
      : photo,
  );
}

function nextVisit(car: DueVehicle, outcomes: Outcomes): Date | null {
  const times = addressesToVisit(car).flatMap(
    (url) => (outcomes.has(url) ? outcomes.get(url) : AT_ONCE)?.getTime() ?? [],
  );
  // It may be back on the lot by then, or have its photos released.
  if (!followsItsFeed(car)) times.push(fromNow(COMPARE_EVERY_MS).getTime());
  return times.length > 0 ? new Date(Math.min(...times)) : null;
}
