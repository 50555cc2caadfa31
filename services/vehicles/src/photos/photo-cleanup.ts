import { OutboxRow, SecretBox, currentRequestId, newId, withModels } from '@forecourt/platform';
import { Injectable, Module } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { isStored, type Photo, type StoredPhoto } from './photo';

export const REMOVAL_CHANNEL = 'photo-removal';

export interface Removal {
  photos: StoredPhoto[];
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
    if (stored.length > 0) await this.schedule({ photos: stored }, new Date());
  }

  private async schedule(removal: Removal, dueAt: Date): Promise<void> {
    await this.rows.create({
      _id: newId(),
      channel: REMOVAL_CHANNEL,
      payload: this.secrets.seal(JSON.stringify(removal)),
      requestId: currentRequestId() ?? null,
      attempts: 0,
      dueAt,
      lastError: null,
      createdAt: new Date(),
    });
  }
}

@Module({ imports: [withModels(OutboxRow)], providers: [PhotoCleanup], exports: [PhotoCleanup] })
export class PhotoCleanupModule {}
