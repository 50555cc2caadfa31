import { isPaid, type CheckoutResult, type CurrentUser } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { Link, useSearchParams } from 'react-router-dom';
import { hasStatus } from '../../shared/api/api-error';
import { formatMoney } from '../../shared/format';
import { Failure, Loading } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { GatePage } from '../account/GatePage';
import { paths } from '../paths';
import { useDealerProvider, type DealerProvider } from '../providers/data-provider';
import { useCurrentUser } from '../session/current-user';
import { syncSubscription } from '../session/lifecycle';

export default function SuccessPage() {
  return (
    <GatePage gate="any">
      <Outcome />
    </GatePage>
  );
}

/** The address only names a Checkout to ask about. Null means that Stripe knows of none for us. */
async function confirmCheckout(
  dataProvider: DealerProvider,
  sessionId: string | null,
): Promise<CheckoutResult | null> {
  const result = !sessionId
    ? null
    : await dataProvider.getCheckout(sessionId).catch((error: unknown) => {
        if (hasStatus(error, 400, 403, 404)) return null;
        throw error;
      });
  await syncSubscription();
  return result;
}

function Outcome() {
  const dataProvider = useDealerProvider();
  const user = useCurrentUser();
  const sessionId = useSearchParams()[0].get('session_id');
  const { data, error, refetch } = useQuery({
    queryKey: ['checkout', sessionId],
    queryFn: () => confirmCheckout(dataProvider, sessionId),
  });

  if (data === undefined) {
    return error ? (
      <Failure
        title="We could not confirm this yet"
        reason={`${error.message} If you have paid, it is safe and will show by itself.`}
        onRetry={refetch}
      />
    ) : (
      <Loading label="Asking Stripe how it went..." />
    );
  }
  const { title, text, next } = describeOutcome(data, user);
  return (
    <>
      <PageTitle>{title}</PageTitle>
      <h1>{title}</h1>
      <p className="muted">{text}</p>
      <div>
        <Link className="button" to={next} replace>
          Continue
        </Link>
      </div>
    </>
  );
}

function describeOutcome(result: CheckoutResult | null, user: CurrentUser) {
  const { status } = user.subscriptionMeta;
  const completed = result?.status === 'complete' ? result : null;

  if (completed?.purpose === 'top_up') {
    const sum = formatMoney({ amount: completed.amount ?? 0, currency: completed.currency });
    return {
      title: `${sum} is in your wallet`,
      text: 'Your next invoices will spend it.',
      next: paths.wallet,
    };
  }
  if (completed?.purpose === 'card') {
    return { title: 'Your card is saved', text: describeCardChange(completed), next: paths.wallet };
  }
  if ((!result || completed) && isPaid(status)) {
    const title =
      status === 'trialing' ? 'Your free trial has begun' : 'Your subscription is active';
    return {
      title,
      text: 'Thank you. Buyers can see your cars and make offers.',
      next: paths.home,
    };
  }
  return {
    title: 'No payment has arrived',
    text: 'Stripe has no completed payment for this visit. You can go back and try again.',
    next: paths.home,
  };
}

function describeCardChange({ payments, totalPayable, currency }: CheckoutResult): string {
  const outcomes = payments.map((payment) =>
    payment.isPaid
      ? `We charged it ${formatMoney(payment)} for invoice ${payment.invoiceNumber}.`
      : `We could not charge it ${formatMoney(payment)} for invoice ${payment.invoiceNumber}.`,
  );
  return [
    ...(outcomes.length > 0 ? outcomes : ['Nothing was charged.']),
    totalPayable > 0
      ? `${formatMoney({ amount: totalPayable, currency })} is still open.`
      : 'We will use it from now on.',
  ].join(' ');
}
