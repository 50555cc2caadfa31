import type { Business, VerificationStatus } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../backoffice/forms/ChoiceField';
import { ReasonField } from '../ui/ReasonField';
import { ACCOUNT_TYPE_CHOICES } from './status';

export type Review = Partial<
  Pick<Business, 'verificationStatus' | 'isBypass' | 'accountType'> & { reason: string }
>;

/** A change to a dealership, as the operator is asked to confirm it. */
export interface Decision {
  /** On the button that opens it and on the one that confirms it. */
  label: string;
  title: (name: string) => string;
  intro: string;
  /** What is sent, before the `fields` have changed it. */
  review: (dealership: Business) => Review;
  fields?: ReactNode;
  outcome: (name: string) => string;
  tone?: 'primary' | 'destructive';
}

const accountTypeField = (
  <ChoiceField name="accountType" label="Account type" choices={ACCOUNT_TYPE_CHOICES} />
);

const APPROVE: Decision = {
  label: 'Approve',
  title: (name) => `Approve ${name}?`,
  intro: 'Confirm the account type, which the applicant chose. They are told by mail.',
  review: ({ accountType }) => ({ verificationStatus: 'approved', accountType }),
  fields: accountTypeField,
  outcome: (name) => `${name} was approved.`,
  tone: 'primary',
};

const REJECT: Decision = {
  label: 'Reject',
  title: (name) => `Reject ${name}?`,
  intro: 'They can still log in, mend their application and return to the queue.',
  review: () => ({ verificationStatus: 'rejected', reason: '' }),
  fields: <ReasonField hint="The applicant sees this, in a mail and when they log in." />,
  outcome: (name) => `${name} was rejected.`,
  tone: 'destructive',
};

const BLOCK: Decision = {
  label: 'Block',
  title: (name) => `Block ${name}?`,
  intro:
    'Everyone there is logged out at once and its cars leave the shop. Its subscription stops renewing. Nothing is deleted.',
  review: () => ({ verificationStatus: 'blocked', reason: '' }),
  fields: <ReasonField isOptional hint="The dealer is told this by mail." />,
  outcome: (name) => `${name} was blocked.`,
  tone: 'destructive',
};

const UNBLOCK: Decision = {
  label: 'Unblock',
  title: (name) => `Unblock ${name}?`,
  intro:
    'Its people can log in again. Once it is approved, a subscription that the block stopped renews again, unless it has run out.',
  review: () => ({ verificationStatus: 'approved' }),
  fields: (
    <ChoiceField
      name="verificationStatus"
      label="New status"
      choices={{
        approved: { label: 'Approved', about: 'It needs no further review.' },
        pending: { label: 'Pending', about: 'It goes to the approval queue.' },
      }}
    />
  ),
  outcome: (name) => `${name} was unblocked.`,
  tone: 'primary',
};

export const QUEUE_DECISIONS = [APPROVE, REJECT];

export const DECISIONS_BY_STATUS: Record<VerificationStatus, Decision[]> = {
  pending: [...QUEUE_DECISIONS, BLOCK],
  rejected: [APPROVE, BLOCK],
  approved: [BLOCK],
  blocked: [UNBLOCK],
};

export const CHANGE_TYPE: Decision = {
  label: 'Change type',
  title: (name) => `Change the account type of ${name}`,
  intro:
    'A dealership that becomes individual leaves its group, and needs a subscription to go on trading. The wallet and the card stay with the group, unless it is the last one there.',
  review: ({ accountType }) => ({ accountType }),
  fields: accountTypeField,
  outcome: (name) => `The account type of ${name} was saved.`,
};

export const START_BYPASS: Decision = {
  label: 'Turn on bypass',
  title: (name) => `Let ${name} bypass the gates?`,
  intro: 'It can trade without approval or a subscription, until you turn this off or block it.',
  review: () => ({ isBypass: true }),
  outcome: (name) => `Bypass is on for ${name}.`,
};

export const END_BYPASS: Decision = {
  label: 'Turn off bypass',
  title: (name) => `End the bypass of ${name}?`,
  intro: 'Its cars leave the shop unless it is approved, and is a group or has a subscription.',
  review: () => ({ isBypass: false }),
  outcome: (name) => `Bypass is off for ${name}.`,
};
