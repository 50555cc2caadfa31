import type { Plan, PlanQuote, Subscription } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { FormModal } from '../../backoffice/forms/FormModal';
import { Modal } from '../../backoffice/ui/Modal';
import { hasCode } from '../../shared/api/api-error';
import { formatDay, formatMoney } from '../../shared/format';
import { Loaded } from '../../shared/ui/Loaded';
import { useRefreshBilling } from '../billing/queries';
import { useDealerProvider } from '../providers/data-provider';

interface Props {
  subscription: Subscription;
  plan: Plan;
  onClose: () => void;
}

/** Shows the prorated amount first, and then charges exactly that. */
export function ChangePlanModal({ subscription, plan, onClose }: Props) {
  const dataProvider = useDealerProvider();
  const done = useRefreshBilling();
  const title = `Change to ${plan.name}`;
  // The amount must not change under the reader's eyes, nor be an old one when the modal reopens.
  const query = useQuery({
    queryKey: ['quote', plan.id],
    queryFn: () => dataProvider.getPlanQuote(plan.id),
    staleTime: Infinity,
    gcTime: 0,
  });
  const quote = query.data;

  if (!quote) {
    return (
      <Modal title={title} onClose={onClose}>
        <Loaded query={query} subject="amount">
          {() => null}
        </Loaded>
      </Modal>
    );
  }

  async function change(shown: PlanQuote) {
    try {
      await dataProvider.choosePlan(shown);
    } catch (error) {
      // A failed payment leaves an invoice to show.
      void done();
      // The new amount takes the old one's place, and needs a press of its own.
      if (hasCode(error, 'quote_expired')) await query.refetch();
      throw error;
    }
    await done(`Your plan is now ${plan.name}.`);
    onClose();
  }

  const due = formatMoney({ amount: quote.amountDue, currency: quote.currency });
  return (
    <FormModal
      title={title}
      submitLabel={quote.amountDue > 0 ? `Pay ${due} and change` : 'Change plan'}
      onSubmit={() => change(quote)}
      onClose={onClose}
    >
      <p>
        <span className="figure">{due}</span> today
      </p>
      <p>{explain(quote, subscription)}</p>
      <p className="muted">
        After that, {formatMoney(plan)} per {plan.interval}.
        {subscription.cancelAtPeriodEnd && ' This also calls off your cancellation.'}
      </p>
    </FormModal>
  );
}

function explain({ total, amountDue, currency }: PlanQuote, subscription: Subscription): string {
  const money = (amount: number) => formatMoney({ amount, currency });
  if (subscription.status === 'trialing' && total === 0)
    return `Your trial goes on until ${formatDay(subscription.currentPeriodEnd)}.`;
  const debt = Math.round((amountDue - total) * 100) / 100;
  if (amountDue > 0 && debt > 0)
    return `After the unused time on ${subscription.planName} is taken off, the change comes to ${money(total)}. The ${money(debt)} that your wallet owes is collected with it.`;
  if (total < 0)
    return `The unused time on ${subscription.planName} covers it, and ${money(-total)} is left over for your wallet.`;
  const prorated = `After the unused time on ${subscription.planName} is taken off, the change costs ${money(total)}.`;
  return amountDue < total
    ? `${prorated} Your wallet pays ${money(Math.round((total - amountDue) * 100) / 100)} of that.`
    : prorated;
}
