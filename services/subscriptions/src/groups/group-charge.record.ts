import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** What a group owes for one month, fixed before Stripe hears of it. */
@Schema(storedIn('groupCharges'))
export class GroupCharge {
  /** The mode, the group's id and the month, which is what makes it one a month. */
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) mode!: string;
  /** The billing account's id. */
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) month!: string;
  @Prop({ type: Number }) dealerships!: number;
  @Prop({ type: Number }) priceCents!: number;
  /** When next to try Stripe. Null once the invoice is out. */
  @Prop({ type: Date }) dueAt!: Date | null;
}
