import {
  ACCOUNT_TYPES,
  LIMITS,
  VERIFICATION_STATUSES,
  type AccountType,
  type VerificationStatus,
} from '@forecourt/contracts';
import { Flag, IdFilter, OneOf, Text, newestFirst } from '@forecourt/platform';

export class BusinessFilter extends IdFilter {
  @Text({ optional: true, example: 'harbor' })
  q?: string;

  @OneOf(ACCOUNT_TYPES, { optional: true })
  accountType?: AccountType;

  @OneOf(VERIFICATION_STATUSES, { optional: true })
  verificationStatus?: VerificationStatus;
}

export const BUSINESS_LIST = newestFirst(BusinessFilter, {
  dealershipName: 'name',
  verificationStatus: 'verificationStatus',
});

export class ReviewBody {
  @OneOf(VERIFICATION_STATUSES, {
    optional: true,
    about: 'The status that was seen. A stale one is refused with 409',
  })
  seenStatus?: VerificationStatus;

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

  @OneOf(ACCOUNT_TYPES, {
    optional: true,
    about: 'A change starts a new group, or takes the dealership out of its group',
  })
  accountType?: AccountType;
}
