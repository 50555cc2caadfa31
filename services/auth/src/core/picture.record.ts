import { storedIn, type ServiceConfig } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { Person } from './login.records';

/** A few kilobytes each, so they are kept in MongoDB and auth needs no volume or bucket. */
@Schema(storedIn('profilePictures'))
export class PictureRecord {
  /** Random, because a picture's address is all that it takes to see it. */
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: Buffer, required: true }) jpeg!: Buffer;
}

export const PICTURES_PATH = '/api/v1/profile-pictures';

export function pictureUrlOf({ pictureKey }: Person, config: ServiceConfig): string | null {
  return pictureKey && config.absoluteUrl(`${PICTURES_PATH}/${pictureKey}`);
}
