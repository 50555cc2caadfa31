import { FileStorage, Outbox } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { KeptPhoto } from '../core/photos/kept-photo.record';
import type { PhotoKeys } from '../core/photos/photo';
import { REMOVAL_CHANNEL, type Removal } from '../core/photos/photo-cleanup';
import { Vehicles } from '../core/vehicles.collection';
import { removeFiles } from './photo-files';

/** Carries out the removals that `PhotoCleanup` ordered. */
@Injectable()
export class PhotoRemover {
  constructor(
    outbox: Outbox,
    private readonly storage: FileStorage,
    private readonly vehicles: Vehicles,
    @InjectModel(KeptPhoto.name) private readonly kept: Model<KeptPhoto>,
  ) {
    outbox.open<Removal>({
      name: REMOVAL_CHANNEL,
      deliver: (removal) => this.deliver(removal),
    });
  }

  private async deliver({ photos, unlessShown }: Removal): Promise<void> {
    for (const photo of photos) {
      if (!unlessShown || !(await this.isNeeded(photo))) await removeFiles(this.storage, photo);
    }
  }

  private async isNeeded({ imageKey }: PhotoKeys): Promise<boolean> {
    return (
      (await this.vehicles.anyHasPhoto(imageKey)) ||
      (await this.kept.exists({ _id: imageKey })) !== null
    );
  }
}
