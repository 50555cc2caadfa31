import { LEAD_STATUSES, type LeadStatus } from '@forecourt/contracts';
import { IdFilter, OneOf, RecordId, type ListShape } from '@forecourt/platform';

export class LeadFilter extends IdFilter {
  @OneOf(LEAD_STATUSES, { optional: true }) status?: LeadStatus;
  @RecordId({ optional: true }) offerId?: string;
}

export const LEAD_LIST: ListShape<LeadFilter> = {
  filter: LeadFilter,
  sortable: { createdAt: 'createdAt' },
  defaultSort: ['createdAt', 'DESC'],
};

export class LeadPath {
  @RecordId() leadId!: string;
}
