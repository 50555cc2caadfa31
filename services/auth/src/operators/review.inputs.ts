import { LIMITS, VERIFICATION_STATUSES, type VerificationStatus } from '@forecourt/contracts';
import { Flag, IdFilter, OneOf, Text, type ListShape } from '@forecourt/platform';

export class BusinessFilter extends IdFilter {
  @OneOf(VERIFICATION_STATUSES, { optional: true })
  verificationStatus?: VerificationStatus;
}

export const BUSINESS_LIST: ListShape<BusinessFilter> = {
  filter: BusinessFilter,
  sortable: { createdAt: '_id', dealershipName: 'name', verificationStatus: 'verificationStatus' },
  defaultSort: ['createdAt', 'DESC'],
};

export class ReviewBody {
  @OneOf(VERIFICATION_STATUSES, { optional: true })
  verificationStatus?: VerificationStatus;

  @Text({
    optional: true,
    example: 'The licence has expired.',
    max: LIMITS.message,
    about: 'Shown to the dealer. A change of status without one clears it',
  })
  reason?: string;

  @Flag({ optional: true, about: 'Skips approval and subscription, but never a block' })
  isBypass?: boolean;
}
