import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** Has no password: a mailed code proves the address at each sign-in. */
@Schema(storedIn('buyers'))
export class BuyerRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) email!: string;
  @Prop({ type: String, required: true }) fullName!: string;
  @Prop({ type: String }) phoneNumber!: string | null;
  /** Until the buyer gives a name, `fullName` is a stand-in. */
  @Prop({ type: Boolean }) needsName?: boolean;
  /** Counts the changes to the name and the phone number. */
  @Prop({ type: Number }) version?: number;
  @Prop({ type: Date, required: true }) createdAt!: Date;
}
