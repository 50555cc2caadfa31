import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** Has no password: a mailed code proves the address at each sign-in. */
@Schema(storedIn('buyers'))
export class BuyerRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) email!: string;
  @Prop({ type: String }) fullName!: string;
  @Prop({ type: String }) phoneNumber!: string | null;
  /** Until the buyer gives a name, `fullName` is a stand-in. */
  @Prop({ type: Boolean }) needsName?: boolean;
  /** Counts the changes to the name and the phone number. */
  @Prop({ type: Number }) version?: number;
  @Prop({ type: Date }) createdAt!: Date;
}
