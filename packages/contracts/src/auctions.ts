export const AUCTION_STATUSES = ['upcoming', 'live', 'ended'] as const;
export type AuctionStatus = (typeof AUCTION_STATUSES)[number];

/** A named sale event. The operator makes it and dealers enter cars; there is no bidding. */
export interface Auction {
  id: string;
  title: string;
  startsAt: string;
  endsAt: string;
  status: AuctionStatus;
  /** A dealer's own cars in it; for the operator, everyone's. */
  vehicleCount: number;
}
