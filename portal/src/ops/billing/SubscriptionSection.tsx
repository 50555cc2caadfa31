import { hasEnded, isPaid, type Subscription } from '@forecourt/contracts';
import { SubscriptionRow } from '../../backoffice/billing/SubscriptionRow';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { Section } from '../../backoffice/ui/Section';
import { formatDay } from '../../shared/format';
import { useOpsProvider } from '../data/data-provider';

export function SubscriptionSection(props: { businessId: string; subscription: Subscription }) {
  const { businessId, subscription } = props;
  const { status, cancelAtPeriodEnd, resumesOnApproval, currentPeriodEnd } = subscription;
  const dataProvider = useOpsProvider();
  const done = useRefreshAndNotify('wallets', 'invoices', 'dealerships');
  const mayRenew = !hasEnded(status) && (!cancelAtPeriodEnd || resumesOnApproval);
  const intro = isPaid(status)
    ? `It runs until ${formatDay(currentPeriodEnd)} and is not charged again, unless an owner resumes it. Nothing is refunded.`
    : 'It ends now, and its open invoice is voided.';

  const cancel = (
    <FormModalButton
      label="Cancel subscription"
      button={{ color: 'error' }}
      isDestructive
      title="Cancel this subscription?"
      intro={intro}
      submitLabel="Yes, cancel it"
      dismissLabel="Keep it"
      onSubmit={async () => {
        await dataProvider.cancelSubscription(businessId);
        await done('The subscription will not be charged again.');
      }}
    />
  );
  return (
    <Section title="Subscription">
      <SubscriptionRow subscription={subscription} actions={mayRenew && cancel} />
    </Section>
  );
}
