import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { Thresholds } from './verdict';

/** In a collection of their own, so that nothing which reads an offer can give them away. */
@Schema(storedIn('offerRules'))
export class RulesRecord implements Thresholds {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  /** Null for the dealership's rules. */
  @Prop({ type: String }) vehicleId!: string | null;
  /** Both are hundredths: of a unit of money for a vehicle, and of a percent for a dealership. */
  @Prop({ type: Number }) declineBelow!: number | null;
  @Prop({ type: Number }) counterAt!: number | null;
}
