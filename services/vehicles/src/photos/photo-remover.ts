import { FileStorage, Outbox } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Vehicles } from '../inventory/vehicles.collection';
import type { StoredPhoto } from './photo';
import { REMOVAL_CHANNEL, type Removal } from './photo-cleanup';

const LEASE_MS = 60_000;

/** Carries out what PhotoCleanup ordered. */
@Injectable()
export class PhotoRemover {
  constructor(
    outbox: Outbox,
    private readonly storage: FileStorage,
    private readonly vehicles: Vehicles,
  ) {
    outbox.open<Removal>({
      name: REMOVAL_CHANNEL,
      leaseMs: LEASE_MS,
      deliver: (removal) => this.deliver(removal),
    });
  }

  async removeFiles({ imageKey, avatarKey }: StoredPhoto): Promise<void> {
    await Promise.all([this.storage.remove(imageKey), this.storage.remove(avatarKey)]);
  }

  private async deliver({ photos, unlessShown }: Removal): Promise<void> {
    for (const photo of photos) {
      if (!unlessShown || !(await this.isShown(photo))) await this.removeFiles(photo);
    }
  }

  /** Reads every car. It is needed only after a crash or an outage, too seldom for an index. */
  private async isShown({ imageKey }: StoredPhoto): Promise<boolean> {
    return (await this.vehicles.acrossTenants.exists({ 'photos.imageKey': imageKey })) !== null;
  }
}
