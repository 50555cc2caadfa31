import {
  LIVE_STATUSES,
  type Actor,
  type Mover,
  type OfferDispute,
  type OfferStatus,
  type OfferStep,
  type Resolution,
  type Side,
  type VehicleDetails,
} from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { InboxState } from '../inbox/inbox-state';

export interface HistoryEntry {
  move: OfferStep['move'];
  by: Mover;
  /** Not a person's answer: a move by the system, or by the dealership's rules in its name. */
  automatic: boolean;
  /** The person, buyer or operator who made the move, or whose deed brought it about. */
  actorId: string | null;
  /** The delegate key or API key that it was made with. `actorId` is then the issuer. */
  keyId?: string;
  /** The figure on the table after the move. */
  amountCents: number | null;
  note: string | null;
  at: Date;
}

type CarDetails = Pick<
  VehicleDetails,
  'year' | 'make' | 'model' | 'trim' | 'vin' | 'stockNumber' | 'odometer' | 'condition'
>;

export interface DisputeRecord extends Pick<OfferDispute, 'by' | 'reason' | 'statusBefore'> {
  openedAt: Date;
  resolution: { outcome: Resolution; note: string; at: Date } | null;
}

@Schema(storedIn('offers'))
export class OfferRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) vehicleId!: string;
  /** Drawn at the car. It tells whether the offer came before or after a sale or a deletion. */
  @Prop({ type: Number }) ticket!: number;
  @Prop({ type: String }) buyerId!: string;
  @Prop({ type: Object }) buyer!: { fullName: string; email: string; phoneNumber: string | null };
  /** When the buyer's details and all words were taken out, because they deleted their account. */
  @Prop({ type: Date }) erasedAt?: Date;
  /** As it stood when the offer was made. */
  @Prop({ type: Object }) vehicle!: {
    title: string;
    priceCents: number | null;
    photo: string | null;
    /** Absent from an offer that is older than leads. */
    details?: CarDetails;
  };
  @Prop({ type: String }) dealershipName!: string;
  /** Names the copy of the whole listing. Null if the offer is older than such copies. */
  @Prop({ type: String }) listingId!: string | null;
  /** Null for an enquiry, also after it has ended. */
  @Prop({ type: Number }) amountCents!: number | null;
  @Prop({ type: String }) currency!: string;
  @Prop({ type: String }) status!: OfferStatus;
  @Prop({ type: String }) action!: Side | null;
  @Prop({ type: Date }) expiresAt!: Date | null;
  /** Whether the side whose turn it is has had its reminder. */
  @Prop({ type: Boolean }) reminded!: boolean;
  /** The deal's `hasLeftFeed`, while the offer is live. */
  @Prop({ type: Boolean }) suspended!: boolean;
  /** When the deal was first closed. A dispute keeps it, and cancelling or voiding the sale clears it. */
  @Prop({ type: Date }) closedAt!: Date | null;
  /** The sale stands, and its car is for sale again. */
  @Prop({ type: Boolean }) isBoughtBack?: true;
  /** Set by a migration, until the vehicles service has said whether the car was relisted. */
  @Prop({ type: Boolean }) isSaleUnchecked?: true;
  @Prop({ type: Object }) dispute!: DisputeRecord | null;
  @Prop({ type: Object }) history!: HistoryEntry[];
  /** Also the sequence number of the latest message. */
  @Prop({ type: Number }) messageCount!: number;
  @Prop({ type: Object }) inbox!: InboxState;
  @Prop({ type: Date }) lastActivityAt!: Date;
  @Prop({ type: Number }) version!: number;
  @Prop({ type: Date }) createdAt!: Date;
  @Prop({ type: Date }) updatedAt!: Date;
}

export const LIVE = { $in: [...LIVE_STATUSES] as OfferStatus[] };

/** What ends with its car. A dispute does not: deleting the car must be no way out of one. */
export const OPEN = { $in: [...LIVE.$in, 'accepted'] as OfferStatus[] };

/** What counts as an offer, which a question alone never does. */
export const WITH_AMOUNT = { amountCents: { $ne: null } };

/** How the audit log names an offer. */
export const auditRecordOf = (offer: OfferRecord) => ({
  id: offer._id,
  label: `${offer.buyer.fullName}'s offer on ${offer.vehicle.title}`,
});

export interface AcceptIntent {
  offerId: string;
  attempt: number;
  ticket: number;
  by: Side;
  actor: Actor;
  requestId: string | null;
  /** From then on the sweep finishes it, in case its request has died. */
  sweepAt: Date;
}

/**
 * One per car, under the car's id. Every offer transaction writes it, which puts them in one
 * order: a new offer lands either before an accept, and is rejected by it, or after, and is refused.
 */
@Schema(storedIn('deals'))
export class Deal {
  @Prop({ type: String }) _id!: string;
  /** The dealership that had the car at its latest offer, and whose offers are counted. */
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: Number }) version!: number;
  /** An offer with a lower ticket can no longer be made, accepted or closed. */
  @Prop({ type: Number }) offersFrom!: number;
  /** The open offers with a lower ticket have been ended, and their buyers told. */
  @Prop({ type: Number }) endedBelow!: number;
  @Prop({ type: Number }) numberOfOffers!: number;
  /** Whether a feed has archived the car, as of the car's version `presenceVersion`. */
  @Prop({ type: Boolean }) hasLeftFeed!: boolean;
  @Prop({ type: Number }) presenceVersion!: number;
  @Prop({ type: Object }) accepting!: AcceptIntent | null;
  /** Stays through a dispute and after the close. */
  @Prop({ type: String }) acceptedOfferId!: string | null;
}
