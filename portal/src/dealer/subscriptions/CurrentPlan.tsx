import type { Subscription } from '@forecourt/contracts';
import { Alert, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { SubscriptionRow } from '../../backoffice/billing/SubscriptionRow';
import { Section } from '../../backoffice/ui/Section';
import { useCurrentUser } from '../account/current-user';
import { cancelSubscription, choosePlan, useBillingDone } from './actions';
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
  const notify = useNotify();
  const done = useBillingDone();
  const { mutate, isPending } = useMutation({
    // Either drops the change. Choosing the plan would also call off a cancellation.
    mutationFn: () => (cancelAtPeriodEnd ? cancelSubscription() : choosePlan({ priceId })),
    onSuccess: () => done('No change of plan is waiting any more.'),
    onError: (error) => notify(error.message, { type: 'error' }),
  });
  return (
    <Alert severity="warning">
      <p>
        Your change of plan is waiting for its payment. Pay the invoice or change your card within a
        day, or it lapses and costs nothing.
      </p>
      <Button variant="outlined" sx={{ mt: 1 }} loading={isPending} onClick={() => mutate()}>
        Drop the change
      </Button>
    </Alert>
  );
}

function ResumeButton({ subscription }: { subscription: Subscription }) {
  const isGroup = useCurrentUser().accountType === 'corporate';
  const notify = useNotify();
  const done = useBillingDone();
  const { mutate, isPending } = useMutation({
    mutationFn: () => choosePlan({ priceId: subscription.priceId }),
    onSuccess: () => done('Your subscription goes on.'),
    onError: (error) => notify(error.message, { type: 'error' }),
  });
  if (isGroup) return null;
  return (
    <Button variant="contained" loading={isPending} onClick={() => mutate()}>
      Resume subscription
    </Button>
  );
}
