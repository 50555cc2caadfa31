import { OutboxRow, SecretBox, currentRequestId, newId, withModels } from '@forecourt/platform';
import { Injectable, Module } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { isStored, type Photo, type StoredPhoto } from './photo';

export const REMOVAL_CHANNEL = 'photo-removal';

/** Far longer than a request can last. */
export const UNCLAIMED_AFTER_MS = 60 * 60_000;

export interface Removal {
  photos: StoredPhoto[];
  /** Their request's outcome is unknown, so a car may have them. */
  unlessShown?: true;
}

/**
 * Orders the removal of stored files. It only writes outbox rows, which the API process delivers,
 * so the worker can use it without having the storage.
 */
@Injectable()
export class PhotoCleanup {
  constructor(
    @InjectModel(OutboxRow.name) private readonly rows: Model<OutboxRow>,
    private readonly secrets: SecretBox,
  ) {}

  /** Call inside the transaction that drops the photos. A feed's links have no files to remove. */
  async release(photos: Photo[]): Promise<void> {
    const stored = photos.filter(isStored);
    if (stored.length > 0) await this.order({ photos: stored }, new Date());
  }

  /** For photos that an undo may bring back until `dueAt`. */
  async releaseLater(photos: Photo[], dueAt: Date): Promise<void> {
    const stored = photos.filter(isStored);
    if (stored.length > 0) await this.order({ photos: stored, unlessShown: true }, dueAt);
  }

  /** Call before writing a photo's files, in case its request dies. Answers the order's id. */
  removeIfUnclaimed(photo: StoredPhoto): Promise<string> {
    const dueAt = new Date(Date.now() + UNCLAIMED_AFTER_MS);
    return this.order({ photos: [photo], unlessShown: true }, dueAt);
  }

  async cancel(orderIds: string[]): Promise<void> {
    if (orderIds.length > 0) await this.rows.deleteMany({ _id: { $in: orderIds } });
  }

  private async order(removal: Removal, dueAt: Date): Promise<string> {
    const { _id } = await this.rows.create({
      _id: newId(),
      channel: REMOVAL_CHANNEL,
      payload: this.secrets.seal(JSON.stringify(removal)),
      requestId: currentRequestId() ?? null,
      attempts: 0,
      dueAt,
      lastError: null,
      createdAt: new Date(),
    });
    return _id;
  }
}

@Module({ imports: [withModels(OutboxRow)], providers: [PhotoCleanup], exports: [PhotoCleanup] })
export class PhotoCleanupModule {}
