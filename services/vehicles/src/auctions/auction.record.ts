import type { Auction, AuctionStatus } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { QueryFilter } from 'mongoose';

/** It belongs to no dealership. The vehicles that are entered carry its id. */
@Schema(storedIn('auctions'))
export class AuctionRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) title!: string;
  /** Empty for a title without letters or digits. */
  @Prop({ type: String }) searchText!: string;
  @Prop({ type: Date, required: true }) startsAt!: Date;
  @Prop({ type: Date, required: true }) endsAt!: Date;
  /** Raised by each entry of vehicles, so that one cannot slip past the auction's deletion. */
  @Prop({ type: Number, required: true }) version!: number;
}

export function statusOf({ startsAt, endsAt }: AuctionRecord): AuctionStatus {
  const now = new Date();
  if (endsAt <= now) return 'ended';
  return startsAt <= now ? 'live' : 'upcoming';
}

export function withStatus(status: AuctionStatus): QueryFilter<AuctionRecord> {
  const now = new Date();
  return {
    upcoming: { startsAt: { $gt: now } },
    live: { startsAt: { $lte: now }, endsAt: { $gt: now } },
    ended: { endsAt: { $lte: now } },
  }[status];
}

export function toUncountedAuction(auction: AuctionRecord): Omit<Auction, 'vehicleCount'> {
  return {
    id: auction._id,
    title: auction.title,
    startsAt: auction.startsAt.toISOString(),
    endsAt: auction.endsAt.toISOString(),
    status: statusOf(auction),
  };
}
