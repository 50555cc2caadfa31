import type { Subscription } from '@forecourt/contracts';
import { Alert } from '@mui/material';
import { SubscriptionRow } from '../../backoffice/billing/SubscriptionRow';
import { Section } from '../../backoffice/ui/Section';
import { useRefreshBilling } from '../billing/queries';
import { ActionButton } from '../components/ActionButton';
import { useDealerProvider } from '../providers/data-provider';
import { useCurrentUser } from '../session/current-user';
import { CancelButton } from './CancelButton';

export function CurrentPlan({ subscription }: { subscription: Subscription }) {
  const Action = subscription.cancelAtPeriodEnd ? ResumeButton : CancelButton;
  return (
    <>
      <Section title="Your plan">
        <SubscriptionRow
          subscription={subscription}
          actions={<Action subscription={subscription} />}
        />
      </Section>
      {subscription.pendingPriceId && <WaitingChange subscription={subscription} />}
    </>
  );
}

function WaitingChange({ subscription }: { subscription: Subscription }) {
  const { cancelAtPeriodEnd, priceId } = subscription;
  const dataProvider = useDealerProvider();
  const done = useRefreshBilling();

  async function drop() {
    // Either drops the change. Choosing the plan would also call off a cancellation.
    await (cancelAtPeriodEnd
      ? dataProvider.cancelSubscription()
      : dataProvider.choosePlan({ priceId }));
    await done('No change of plan is waiting any more.');
  }

  return (
    <Alert severity="warning">
      <p>
        Your change of plan is waiting for its payment. Pay the invoice or change your card within a
        day, or it lapses and costs nothing.
      </p>
      <ActionButton sx={{ mt: 1 }} onClick={drop}>
        Drop the change
      </ActionButton>
    </Alert>
  );
}

function ResumeButton({ subscription: { priceId } }: { subscription: Subscription }) {
  const dataProvider = useDealerProvider();
  const done = useRefreshBilling();
  if (useCurrentUser().accountType === 'corporate') return null;
  return (
    <ActionButton
      variant="contained"
      onClick={() =>
        dataProvider.choosePlan({ priceId }).then(() => done('Your subscription goes on.'))
      }
    >
      Resume subscription
    </ActionButton>
  );
}
