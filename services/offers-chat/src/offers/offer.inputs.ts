import { OFFER_STATUSES, type OfferStatus } from '@forecourt/contracts';
import {
  Amount,
  IdFilter,
  OneOf,
  RecordId,
  SeenVersion,
  type ListShape,
} from '@forecourt/platform';

export class OfferFilter extends IdFilter {
  @RecordId({ optional: true }) vehicleId?: string;
  @OneOf(OFFER_STATUSES, { optional: true }) status?: OfferStatus;
}

export const OFFER_LIST: ListShape<OfferFilter> = {
  filter: OfferFilter,
  sortable: { createdAt: '_id', updatedAt: 'updatedAt', amount: 'amountCents', status: 'status' },
  defaultSort: ['createdAt', 'DESC'],
};

export class NewOfferBody {
  @RecordId() vehicleId!: string;
  @Amount({ min: 1 }) amount!: number;
}

export class DecisionBody extends SeenVersion {
  @OneOf(['accepted', 'rejected']) status!: 'accepted' | 'rejected';
}
