import {
  closedGate,
  NEVER_SUBSCRIBED,
  type AccountType,
  type Business,
  type Gate,
  type VerificationStatus,
} from '@forecourt/contracts';
import type { Choice } from '../../backoffice/forms/ChoiceField';
import type { BadgeProps } from '../../shared/ui/Badge';

export const STATUS_BADGES: Record<VerificationStatus, BadgeProps> = {
  pending: { tone: 'warning', label: 'Pending' },
  approved: { tone: 'positive', label: 'Approved' },
  rejected: { tone: 'neutral', label: 'Rejected' },
  blocked: { tone: 'danger', label: 'Blocked' },
};

export const ACCOUNT_TYPE_CHOICES: Record<AccountType, Choice> = {
  individual: { label: 'Individual', about: 'One dealership. It needs a subscription to trade.' },
  corporate: {
    label: 'Group',
    about: 'Can add more dealerships, and trades without a subscription.',
  },
};

const GATE_TEXTS: Record<Gate, string> = {
  blocked: 'Not trading: it is blocked.',
  approval: 'Not trading: it has not been approved.',
  subscription: 'Not trading: it has no active subscription.',
};

/** What the status, the account type, the bypass and the subscription add up to. */
export function describeTrading(dealership: Business): string {
  const gate = closedGate(dealership);
  return gate ? GATE_TEXTS[gate] : 'Open for trade.';
}

/** Stripe's status as words. Our own "pending" would read as a payment that is on its way. */
export function subscriptionLabel({ subscriptionStatus: status }: Business): string {
  if (status === NEVER_SUBSCRIBED) return 'Never subscribed';
  return status.charAt(0).toUpperCase() + status.slice(1).replaceAll('_', ' ');
}
