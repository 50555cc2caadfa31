import { hasEnded, isPaid, type Subscription } from '@forecourt/contracts';
import { SubscriptionRow } from '../../backoffice/billing/SubscriptionRow';
import { FormModal } from '../../backoffice/forms/FormModal';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { Section } from '../../backoffice/ui/Section';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { formatDay } from '../../shared/format';
import { cancelSubscription } from './actions';

interface Props {
  businessId: string;
  subscription: Subscription;
}

export function SubscriptionSection({ businessId, subscription }: Props) {
  const { status, cancelAtPeriodEnd, resumesOnApproval, currentPeriodEnd } = subscription;
  const done = useRefreshAndNotify('wallets', 'invoices', 'businesses');
  const mayRenew = !hasEnded(status) && (!cancelAtPeriodEnd || resumesOnApproval);
  const intro = isPaid(status)
    ? `It runs until ${formatDay(currentPeriodEnd)} and is not charged again, unless an owner resumes it. Nothing is refunded.`
    : 'It ends now, and its open invoice is voided.';

  const cancel = (
    <ModalButton label="Cancel subscription" color="error">
      {(close) => (
        <FormModal
          isDestructive
          title="Cancel this subscription?"
          intro={intro}
          submitLabel="Yes, cancel it"
          dismissLabel="Keep it"
          onClose={close}
          onSubmit={async () => {
            await cancelSubscription(businessId);
            await done('The subscription will not be charged again.');
            close();
          }}
        />
      )}
    </ModalButton>
  );
  return (
    <Section title="Subscription">
      <SubscriptionRow subscription={subscription} actions={mayRenew && cancel} />
    </Section>
  );
}
