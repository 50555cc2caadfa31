import {
  BUYER_MOVES,
  LIMITS,
  OFFER_STATUSES,
  type BuyerMove,
  type OfferStatus,
} from '@forecourt/contracts';
import {
  Amount,
  Flag,
  IdFilter,
  OneOf,
  RecordId,
  SeenVersion,
  Text,
  type ListShape,
} from '@forecourt/platform';

export class OfferFilter extends IdFilter {
  @RecordId({ optional: true }) vehicleId?: string;
  @OneOf(OFFER_STATUSES, { optional: true }) status?: OfferStatus;
}

export const OFFER_LIST: ListShape<OfferFilter> = {
  filter: OfferFilter,
  sortable: {
    createdAt: '_id',
    updatedAt: 'updatedAt',
    lastActivityAt: 'lastActivityAt',
    amount: 'amountCents',
    status: 'status',
  },
  defaultSort: ['createdAt', 'DESC'],
};

export class NewOfferBody {
  @RecordId() vehicleId!: string;
  @Amount({ optional: true, min: 1, about: 'Leave it out to ask a question only' }) amount?: number;

  @Text({
    optional: true,
    example: 'Has it had one owner?',
    max: LIMITS.message,
    about: 'Becomes a message in the conversation',
  })
  question?: string;
}

class AmountBody extends SeenVersion {
  @Amount({
    optional: true,
    min: 1,
    about: 'The new figure of a counter. With an accept, the figure that was seen',
  })
  amount?: number;
}

export const MOVE_FOR_STATUS = {
  accepted: 'accept',
  rejected: 'reject',
  countered: 'counter',
} as const;

export class DecisionBody extends AmountBody {
  @OneOf(Object.keys(MOVE_FOR_STATUS)) status!: keyof typeof MOVE_FOR_STATUS;
}

export const REASON_MISSING = 'Say what is wrong with the deal.';

const REASON = { example: 'The car was not as described.', max: LIMITS.message };

export class BuyerMoveBody extends AmountBody {
  @OneOf(BUYER_MOVES) action!: BuyerMove;
  @Text({ ...REASON, optional: true, about: 'Needed for a dispute' }) reason?: string;
}

export class DisputeBody extends SeenVersion {
  @Text({ ...REASON, missing: REASON_MISSING }) disputeReason!: string;
}

export class CancelBody extends SeenVersion {
  @Text({ ...REASON, optional: true, about: 'The buyer reads it' }) reason?: string;
  @Flag({
    optional: true,
    about: 'Also invites the buyers who were outbid, unless the car is hidden',
  })
  inviteBack?: boolean;
}
