import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { Thresholds } from './verdict';

/** In a collection of their own, so that nothing which reads an offer can give them away. */
@Schema(storedIn('offerRules'))
export class RulesRecord implements Thresholds {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  /** Null for the dealership's rules. */
  @Prop({ type: String }) vehicleId!: string | null;
  /** Both are hundredths: of a unit of money for a car, and of a per cent for a dealership. */
  @Prop({ type: Number }) declineBelow!: number | null;
  @Prop({ type: Number }) counterAt!: number | null;
}
