import { FileStorage, Outbox } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { REMOVAL_CHANNEL, type Removal } from './photo-cleanup';

const LEASE_MS = 60_000;

/** Carries out what PhotoCleanup ordered. */
@Injectable()
export class PhotoRemover {
  constructor(
    outbox: Outbox,
    private readonly storage: FileStorage,
  ) {
    outbox.open<Removal>({
      name: REMOVAL_CHANNEL,
      leaseMs: LEASE_MS,
      deliver: (removal) => this.remove(removal),
    });
  }

  private async remove({ photos }: Removal): Promise<void> {
    for (const { imageKey, avatarKey } of photos) {
      await Promise.all([this.storage.remove(imageKey), this.storage.remove(avatarKey)]);
    }
  }
}
