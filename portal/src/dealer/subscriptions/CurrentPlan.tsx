import type { Subscription } from '@forecourt/contracts';
import { Alert, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { Row, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { Section } from '../../backoffice/Section';
import { formatDay, formatMoney } from '../../shared/format';
import { Badge, type BadgeProps } from '../../shared/ui/Badge';
import { useCurrentUser } from '../account/current-user';
import { choosePlan, useBillingDone } from './actions';
import { CancelButton } from './CancelButton';

function standingOf({
  status,
  cancelAtPeriodEnd,
  currentPeriodEnd,
}: Subscription): BadgeProps & { next: string } {
  const day = formatDay(currentPeriodEnd);
  if (cancelAtPeriodEnd) return { tone: 'warning', label: 'Cancelled', next: `It ends on ${day}.` };
  if (status === 'trialing')
    return { tone: 'positive', label: 'Free trial', next: `The first payment is on ${day}.` };
  if (status === 'active')
    return { tone: 'positive', label: 'Active', next: `It renews on ${day}.` };
  return { tone: 'danger', label: 'Not paid', next: 'Pay the open invoice, or change your card.' };
}

export function CurrentPlan({ subscription }: { subscription: Subscription }) {
  const { planName, interval, cancelAtPeriodEnd, pendingPriceId } = subscription;
  const { next, ...badge } = standingOf(subscription);
  return (
    <>
      <Section title="Your plan">
        <ul>
          <Row
            actions={
              cancelAtPeriodEnd ? (
                <ResumeButton subscription={subscription} />
              ) : (
                <CancelButton subscription={subscription} />
              )
            }
          >
            <RowTitle title={planName}>
              <Badge {...badge} />
            </RowTitle>
            <RowNote>
              {formatMoney(subscription)} per {interval}. {next}
            </RowNote>
          </Row>
        </ul>
      </Section>
      {pendingPriceId && (
        <Alert severity="warning">
          Your change of plan is waiting for its payment. Pay the invoice or change your card within
          a day, or it lapses and costs nothing.
        </Alert>
      )}
    </>
  );
}

function ResumeButton({ subscription }: { subscription: Subscription }) {
  const isGroup = useCurrentUser().accountType === 'corporate';
  const notify = useNotify();
  const done = useBillingDone();
  const { mutate, isPending } = useMutation({
    mutationFn: () => choosePlan(subscription.priceId),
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
