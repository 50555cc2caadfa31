import { HOUR_MS } from '@forecourt/contracts';
import { FileStorage, Outbox, Poller, Transactions, fromNow } from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Vehicles } from '../core/vehicles.collection';
import { KeptPhoto, RECHECK_MS } from '../core/photos/kept-photo.record';
import type { PhotoKeys } from '../core/photos/photo';
import { PhotoCleanup, REMOVAL_CHANNEL, type Removal } from '../core/photos/photo-cleanup';

const SWEEP_EVERY_MS = 1000;
const PURGE_EVERY_MS = HOUR_MS;
const CHECKS_PER_SWEEP = 50;

/** Carries out what PhotoCleanup ordered, and lets go of kept photos that nothing needs. */
@Injectable()
export class PhotoRemover implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeper = new Poller('Checking kept photos', SWEEP_EVERY_MS, () => this.sweep());
  private readonly purger = new Poller('Deleting removed photos', PURGE_EVERY_MS, () =>
    this.storage.purge(),
  );

  constructor(
    outbox: Outbox,
    private readonly storage: FileStorage,
    private readonly vehicles: Vehicles,
    private readonly cleanup: PhotoCleanup,
    private readonly transactions: Transactions,
    @InjectModel(KeptPhoto.name) private readonly kept: Model<KeptPhoto>,
  ) {
    outbox.open<Removal>({
      name: REMOVAL_CHANNEL,
      deliver: (removal) => this.deliver(removal),
    });
  }

  onApplicationBootstrap(): void {
    this.sweeper.start();
    this.purger.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.sweeper.stop(), this.purger.stop()]);
  }

  async removeFiles({ imageKey, avatarKey }: PhotoKeys): Promise<void> {
    await Promise.all([this.storage.remove(imageKey), this.storage.remove(avatarKey)]);
  }

  private async deliver({ photos, unlessShown }: Removal): Promise<void> {
    for (const photo of photos) {
      if (!unlessShown || !(await this.isNeeded(photo))) await this.removeFiles(photo);
    }
  }

  private async isNeeded(keys: PhotoKeys): Promise<boolean> {
    return (await this.isShown(keys)) || (await this.kept.exists({ _id: keys.imageKey })) !== null;
  }

  private async sweep(): Promise<void> {
    const due = await this.kept
      .find({ checkAt: { $lte: new Date() } })
      .limit(CHECKS_PER_SWEEP)
      .lean();
    for (const photo of due) await this.check(photo);
  }

  /** Whoever gives a kept photo to a car, or holds it for an undo, first moves its `keepUntil`. */
  private async check({ _id, keys, keepUntil, checkAt }: KeptPhoto): Promise<void> {
    const asRead = { _id, keepUntil, checkAt };
    if (keepUntil > new Date()) {
      await this.kept.updateOne(asRead, { $set: { checkAt: keepUntil } });
    } else if (await this.isShown(keys)) {
      await this.kept.updateOne(asRead, { $set: { checkAt: fromNow(RECHECK_MS) } });
    } else {
      await this.transactions.run(async () => {
        const { deletedCount } = await this.kept.deleteOne(asRead);
        if (deletedCount > 0) await this.cleanup.release([keys]);
      });
    }
  }

  private async isShown({ imageKey }: PhotoKeys): Promise<boolean> {
    return (await this.vehicles.acrossDealerships.exists({ 'photos.imageKey': imageKey })) !== null;
  }
}
