import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

@Schema(storedIn('twoSteps'))
export class TwoStepRecord {
  /** The person's or operator's id. */
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) sealedSecret!: string;
  /** False until a first code has shown that the app has the secret. */
  @Prop({ type: Boolean, required: true }) enabled!: boolean;
  /** The step of the last code that was taken, so that none is taken twice. */
  @Prop({ type: Number, required: true }) lastStep!: number;
  @Prop({ type: [String], required: true }) recoveryDigests!: string[];
}
