import { DAY_MS, LIMITS } from '@forecourt/contracts';
import { FileStorage, Transactions, fromNow } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { buffer } from 'node:stream/consumers';
import { KeptPhoto } from '../../core/photos/kept-photo.record';
import { PhotoCleanup } from '../../core/photos/photo-cleanup';
import { newPhotoKeys, putFiles, type Sizes } from '../photo-files';

/** Gives a copy new files when its address shows another picture. A key's content never changes. */
@Injectable()
export class CopyReplacer {
  constructor(
    @InjectModel(KeptPhoto.name) private readonly kept: Model<KeptPhoto>,
    private readonly storage: FileStorage,
    private readonly cleanup: PhotoCleanup,
    private readonly transactions: Transactions,
  ) {}

  async replaceIfChanged({ _id, keys: oldKeys }: KeptPhoto, sizes: Sizes): Promise<void> {
    const stored = await this.storage.get(oldKeys.imageKey);
    if (stored && sizes.image.equals(await buffer(stored.content))) return;

    const keys = newPhotoKeys();
    const orderId = await this.cleanup.removeIfUnclaimed(keys);
    await putFiles(this.storage, keys, sizes);
    await this.transactions.run(async () => {
      const { matchedCount } = await this.kept.updateOne(
        { _id, keys: oldKeys },
        { $set: { keys } },
      );
      if (matchedCount === 0) return;
      await this.cleanup.cancel([orderId]);
      // Vehicles show the old files until they are next due, and an undo may bring them back.
      await this.cleanup.releaseLater([oldKeys], fromNow(LIMITS.feed.undoDays * DAY_MS));
    });
  }
}
