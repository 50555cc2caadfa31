import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** The details of a buyer who has changed them. A cached session may still carry the old ones. */
@Schema(storedIn('buyers'))
export class BuyerCopy {
  /** The buyer's id. */
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: Number, required: true }) version!: number;
  @Prop({ type: String, required: true }) fullName!: string;
  @Prop({ type: String }) phoneNumber!: string | null;
}
