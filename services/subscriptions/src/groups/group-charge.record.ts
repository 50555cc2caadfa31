import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import { MODES } from '../accounts/account.records';

/** What a group owes for one month, fixed before Stripe hears of it. */
@Schema(storedIn('groupCharges'))
export class GroupCharge {
  /** The mode, the group's id and the month, which is what makes it one a month. */
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true, enum: MODES }) mode!: (typeof MODES)[number];
  /** The billing account's id. */
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) month!: string;
  @Prop({ type: Number, required: true }) dealerships!: number;
  @Prop({ type: Number, required: true }) priceCents!: number;
  /** When next to try Stripe. Null once the invoice is out. */
  @Prop({ type: Date }) dueAt!: Date | null;
}
