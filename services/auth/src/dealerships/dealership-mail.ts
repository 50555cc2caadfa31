import type { Mail } from '@forecourt/platform';
import { closedGateOf, type Dealership } from '../core/dealership.records';
import type { Person } from '../core/login.records';

/** `Notifier` adds the recipient, and makes the link absolute. */
export type MailContent = Omit<Mail, 'to'>;

export function applicationMail(dealership: Dealership, owner?: Person): MailContent {
  const { name, address, phoneNumber, accountType, licenceNumber } = dealership;
  return {
    subject: `${name} is waiting for approval`,
    paragraphs: [
      `${name} has applied to sell on the marketplace.`,
      `Applicant: ${owner?.fullName ?? ''}, ${owner?.email ?? ''}`,
      `Address: ${address}`,
      `Phone: ${phoneNumber}`,
      `Account: ${accountType === 'corporate' ? 'group' : 'individual'}`,
      `Licence number: ${licenceNumber ?? 'not given yet'}`,
    ],
    link: { label: 'Open the approval queue', url: '/ops' },
  };
}

/** Null for a decision that changes neither the status nor whether the dealership may trade. */
export function decisionMail(before: Dealership, after: Dealership): MailContent | null {
  const verdict = verdictOnStatus(before, after) ?? verdictOnGate(before, after);
  if (!verdict) return null;
  const [outcome, nextStep] = verdict;
  const { name, reason, verificationStatus } = after;
  return {
    subject: `${name} ${outcome}`,
    paragraphs: [
      `${name} ${outcome}.`,
      ...(reason ? [`The operator writes: ${reason}`] : []),
      nextStep,
    ],
    link: verificationStatus === 'blocked' ? undefined : { label: 'Open Forecourt', url: '/' },
  };
}

export const ownerlessMail = ({ _id, name }: Dealership, reason: string): MailContent => ({
  subject: `${name} has no owner, and is blocked`,
  paragraphs: [reason],
  link: { label: 'See the dealership', url: `/ops/dealerships/${_id}` },
});

export const supportKeyMail = ({ name }: Dealership, reason: string): MailContent => ({
  subject: `Support has access to ${name} for an hour`,
  paragraphs: [
    `The marketplace's operator has issued a support key for ${name}. Their reason: ${reason}`,
    'It reaches your cars, feed and offers. In Settings you can see what is done with it, and revoke it.',
  ],
  link: { label: 'Open Settings', url: '/settings' },
});

type Verdict = [outcome: string, nextStep: string];

/** For a bypass or a change of account type. */
function verdictOnGate(before: Dealership, after: Dealership): Verdict | null {
  if (closedGateOf(before) === closedGateOf(after)) return null;
  return closedGateOf(after)
    ? ['can no longer sell', 'Its cars have left the shop. Log in to see what is needed.']
    : ['can now sell', 'Log in to list your cars.'];
}

function verdictOnStatus(before: Dealership, dealership: Dealership): Verdict | null {
  if (before.verificationStatus === dealership.verificationStatus) return null;
  switch (dealership.verificationStatus) {
    case 'approved': {
      const needsPlan = closedGateOf(dealership) === 'subscription';
      return [
        before.verificationStatus === 'blocked' ? 'is unblocked' : 'is approved',
        needsPlan ? 'Log in and choose a plan to start selling.' : 'Log in to list your cars.',
      ];
    }
    case 'pending':
      return ['is being reviewed again', 'We will write when there is a decision.'];
    case 'rejected':
      return ['was not approved', 'Log in to correct your details and apply again.'];
    case 'blocked':
      return [
        'is blocked',
        'Nobody can log in to it and its cars have left the shop. Nothing has been deleted.',
      ];
  }
}
