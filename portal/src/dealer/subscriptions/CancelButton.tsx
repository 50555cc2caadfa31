import { isPaid, type Subscription } from '@forecourt/contracts';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { formatDay } from '../../shared/format';
import { useRefreshBilling } from '../billing/queries';
import { useDealerProvider } from '../providers/data-provider';

export function CancelButton({ subscription }: { subscription: Subscription }) {
  const dataProvider = useDealerProvider();
  const done = useRefreshBilling();
  const dropped = subscription.pendingPriceId ? ' Your unpaid change of plan is dropped.' : '';
  const intro = isPaid(subscription.status)
    ? `You keep everything until ${formatDay(subscription.currentPeriodEnd)}, and can change your mind until then. After that, buyers no longer see your cars. Nothing is deleted.${dropped}`
    : 'It ends now, and its open invoice is cancelled too. Nothing is deleted.';

  return (
    <FormModalButton
      label="Cancel subscription"
      button={{ color: 'error' }}
      isDestructive
      title="Cancel your subscription?"
      intro={intro}
      submitLabel="Yes, cancel it"
      dismissLabel="Keep it"
      onSubmit={() =>
        dataProvider.cancelSubscription().then(() => done('Your subscription is cancelled.'))
      }
    />
  );
}
