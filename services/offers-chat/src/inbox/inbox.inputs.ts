import {
  ASSIGNMENTS,
  OFFER_STATUSES,
  type Assignment,
  type OfferStatus,
} from '@forecourt/contracts';
import { Flag, IdFilter, OneOf, RecordId, Text, type ListShape } from '@forecourt/platform';

export class InboxFilter extends IdFilter {
  @RecordId({ optional: true }) businessId?: string;
  @RecordId({ optional: true }) vehicleId?: string;
  @OneOf(OFFER_STATUSES, { optional: true }) status?: OfferStatus;
  @Flag({ optional: true }) waiting?: boolean;
  @OneOf(ASSIGNMENTS, { optional: true }) assignment?: Assignment;
  @Text({ optional: true, example: 'Civic' }) q?: string;
}

/** Waiting for us first, the longest wait at the top. Then the rest, by their latest activity. */
export const BY_PRIORITY = {
  'inbox.isWaiting': -1,
  'inbox.waitingSince': 1,
  lastActivityAt: -1,
  _id: -1,
} as const;

export const INBOX_LIST: ListShape<InboxFilter> = {
  filter: InboxFilter,
  sortable: { priority: 'inbox.isWaiting', createdAt: '_id' },
  defaultSort: ['priority', 'DESC'],
};

export class AssigneesQuery {
  @RecordId({ optional: true, about: "Another of the person's dealerships" }) businessId?: string;
}

export class InboxChange {
  @RecordId({ blank: 'clears', about: 'One of the assignees, or null for nobody' })
  assigneeId?: string | null;

  @Flag({ blank: 'refused', about: "False says that the buyer's last message needs no answer" })
  needsReply?: boolean;
}
