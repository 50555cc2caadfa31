import type { QueryFilter } from 'mongoose';
import type { HistoryEntry, OfferRecord } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import { ROWS_TO_READ, assertWithinLimit } from './report-scope';

/** The little that a row needs of an offer. Whole ones take several times as long to read. */
export interface ReportedOffer extends Pick<
  OfferRecord,
  | '_id'
  | 'businessId'
  | 'vehicleId'
  | 'status'
  | 'amountCents'
  | 'currency'
  | 'createdAt'
  | 'closedAt'
  | 'isBoughtBack'
> {
  buyer: Pick<OfferRecord['buyer'], 'fullName'>;
  vehicle: Pick<OfferRecord['vehicle'], 'title' | 'priceCents'>;
  inbox: Pick<OfferRecord['inbox'], 'assigneeId' | 'firstReply'>;
  /** Only the step that was asked for, and absent if there is none. */
  history?: [HistoryEntry];
  /** Who made the move before the last. On an expired offer, that side was left waiting. */
  previousMover?: HistoryEntry['by'];
}

const FIELDS = {
  businessId: 1,
  vehicleId: 1,
  status: 1,
  amountCents: 1,
  currency: 1,
  createdAt: 1,
  closedAt: 1,
  isBoughtBack: 1,
  previousMover: { $arrayElemAt: ['$history.by', -2] },
  'buyer.fullName': 1,
  'vehicle.title': 1,
  'vehicle.priceCents': 1,
  'inbox.assigneeId': 1,
  'inbox.firstReply': 1,
};

/** Counts first, so that too many are refused before any is read. */
export async function reportedOffers(
  { acrossDealerships: offers }: Offers,
  filter: QueryFilter<OfferRecord>,
  step: Pick<HistoryEntry, 'move' | 'by'>,
): Promise<ReportedOffer[]> {
  assertWithinLimit(await offers.countDocuments(filter, { limit: ROWS_TO_READ }));
  return offers.find(filter, { ...FIELDS, history: { $elemMatch: step } }).lean<ReportedOffer[]>();
}
