import type { BrandColors, BrandFile } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** A group's look, from its first change on. Its name is the group's own. */
@Schema(storedIn('brands'))
export class BrandRecord {
  /** The group's id. */
  @Prop({ type: String }) _id!: string;
  @Prop({ type: Object }) colors!: BrandColors;
  @Prop({ type: Object }) fileKeys!: Partial<Record<BrandFile, string>>;
  @Prop({ type: Number }) version!: number;
}

/** A group has five at most, so they are kept in MongoDB and auth needs no volume or bucket. */
@Schema(storedIn('brandFiles'))
export class BrandFileRecord {
  /** New with every upload, so that an address's content never changes. */
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) groupId!: string;
  @Prop({ type: String }) kind!: BrandFile;
  @Prop({ type: Buffer }) content!: Buffer;
}
