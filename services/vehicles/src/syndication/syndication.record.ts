import type { AdDetails } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** One for each dealership that has set anything, under the dealership's id. */
@Schema(storedIn('syndication'))
export class SyndicationRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  /**
   * The secret in the feeds' addresses: digested to find it by, and sealed to show it again.
   * Absent until the addresses are first read, and null while the dealer has them turned off.
   */
  @Prop({ type: String }) tokenDigest?: string | null;
  @Prop({ type: String }) sealedToken?: string | null;
  @Prop({ type: Object }) details?: AdDetails;
  /** The profile's address when `details` were saved. */
  @Prop({ type: String }) detailsOfAddress?: string;
}
