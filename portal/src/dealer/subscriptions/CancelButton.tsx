import { isPaid, type Subscription } from '@forecourt/contracts';
import { FormModal } from '../../backoffice/forms/FormModal';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { formatDay } from '../../shared/format';
import { cancelSubscription, useBillingDone } from './actions';

export function CancelButton({ subscription }: { subscription: Subscription }) {
  const done = useBillingDone();
  const dropped = subscription.pendingPriceId ? ' Your unpaid change of plan is dropped.' : '';
  const intro = isPaid(subscription.status)
    ? `You keep everything until ${formatDay(subscription.currentPeriodEnd)}, and can change your mind until then. After that, buyers no longer see your cars. Nothing is deleted.${dropped}`
    : 'It ends now, and its open invoice is cancelled too. Nothing is deleted.';

  return (
    <ModalButton label="Cancel subscription" color="error">
      {(close) => (
        <FormModal
          isDestructive
          title="Cancel your subscription?"
          intro={intro}
          submitLabel="Yes, cancel it"
          dismissLabel="Keep it"
          onClose={close}
          onSubmit={async () => {
            await cancelSubscription();
            await done('Your subscription is cancelled.');
            close();
          }}
        />
      )}
    </ModalButton>
  );
}
