import type { Actor, Side } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** An accept that has begun and not yet finished. */
export interface AcceptIntent {
  offerId: string;
  attempt: number;
  ticket: number;
  by: Side;
  actor: Actor;
  requestId: string | null;
  /** When the sweep takes over, in case the request has died. */
  sweepAt: Date;
}

/**
 * One per vehicle, under the vehicle's id. Every offer transaction writes it, which puts them in one
 * order: a new offer lands either before an accept, and is rejected by it, or after, and is refused.
 */
@Schema(storedIn('deals'))
export class Deal {
  @Prop({ type: String, required: true }) _id!: string;
  /** The dealership that had the vehicle at its latest offer, and whose offers are counted. */
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: Number, required: true }) version!: number;
  /** An offer with a lower ticket can no longer be made, accepted or closed. */
  @Prop({ type: Number, required: true }) offersFrom!: number;
  /** The open offers with a lower ticket have been ended, and their buyers told. */
  @Prop({ type: Number, required: true }) endedBelow!: number;
  @Prop({ type: Number, required: true }) numberOfOffers!: number;
  /** Whether a feed has archived the vehicle, as of the vehicle's version `presenceVersion`. */
  @Prop({ type: Boolean, required: true }) hasLeftFeed!: boolean;
  @Prop({ type: Number, required: true }) presenceVersion!: number;
  @Prop({ type: Object }) accepting!: AcceptIntent | null;
  /** Stays through a dispute and after the close. */
  @Prop({ type: String }) acceptedOfferId!: string | null;
}

/** Names a vehicle at one dealership. */
export interface VehicleKey {
  businessId: string;
  vehicleId: string;
}
