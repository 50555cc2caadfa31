import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** One counted look at a vehicle. It says nothing of who looked. */
@Schema(storedIn('views'))
export class View {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) vehicleId!: string;
  @Prop({ type: String }) vehicleTitle!: string;
  @Prop({ type: Date, required: true }) at!: Date;
}

/** Keeps a visitor from being counted again on one vehicle. MongoDB erases it when it has run out. */
@Schema(storedIn('visits'))
export class RecentViewer {
  /** A keyed digest of the vehicle, the network and the browser. */
  @Prop({ type: String, required: true }) _id!: string;
  /** A keyed digest of the vehicle and the network. */
  @Prop({ type: String, required: true }) network!: string;
  @Prop({ type: Date, required: true }) until!: Date;
}
