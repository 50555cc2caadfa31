import { HOUR_MS } from '@forecourt/contracts';
import { FileStorage, Scheduled, Transactions, fromNow } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { KeptPhoto, RECHECK_MS } from '../core/photos/kept-photo.record';
import { PhotoCleanup } from '../core/photos/photo-cleanup';
import { Vehicles } from '../core/vehicles.collection';

const SWEEP_MS = 1000;
const CHECKS_PER_SWEEP = 50;

/** Frees the storage of photos that nothing needs. */
@Injectable()
export class PhotoSweep {
  constructor(
    @InjectModel(KeptPhoto.name) private readonly kept: Model<KeptPhoto>,
    private readonly vehicles: Vehicles,
    private readonly cleanup: PhotoCleanup,
    private readonly storage: FileStorage,
    private readonly transactions: Transactions,
  ) {}

  @Scheduled(HOUR_MS)
  purgeRemovedFiles(): Promise<void> {
    return this.storage.purge();
  }

  @Scheduled(SWEEP_MS)
  async checkKeptPhotos(): Promise<void> {
    const due = await this.kept
      .find({ checkAt: { $lte: new Date() } })
      .limit(CHECKS_PER_SWEEP)
      .lean();
    for (const photo of due) await this.check(photo);
  }

  /**
   * Whoever gives a kept photo to a vehicle, or holds it for an undo, first moves its `keepUntil`.
   */
  private async check({ _id, keys, keepUntil, checkAt }: KeptPhoto): Promise<void> {
    const asRead = { _id, keepUntil, checkAt };
    if (keepUntil > new Date()) {
      await this.kept.updateOne(asRead, { $set: { checkAt: keepUntil } });
    } else if (await this.vehicles.anyHasPhoto(keys.imageKey)) {
      await this.kept.updateOne(asRead, { $set: { checkAt: fromNow(RECHECK_MS) } });
    } else {
      await this.transactions.run(async () => {
        const { deletedCount } = await this.kept.deleteOne(asRead);
        if (deletedCount > 0) await this.cleanup.release([keys]);
      });
    }
  }
}
