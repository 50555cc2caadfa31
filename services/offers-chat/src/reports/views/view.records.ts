import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** One counted look at a car. It says nothing of who looked. */
@Schema(storedIn('views'))
export class View {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) vehicleId!: string;
  @Prop({ type: String }) vehicleTitle!: string;
  @Prop({ type: Date }) at!: Date;
}

/** Keeps a visitor from being counted again on one car. MongoDB erases it when it has run out. */
@Schema(storedIn('visits'))
export class Visit {
  /** A keyed digest of the car, the network and the browser. */
  @Prop({ type: String }) _id!: string;
  /** A keyed digest of the car and the network. */
  @Prop({ type: String }) network!: string;
  @Prop({ type: Date }) until!: Date;
}
