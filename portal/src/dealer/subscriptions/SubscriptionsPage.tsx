import { hasEnded, isReplaceable, type CustomerSubscriptions } from '@forecourt/contracts';
import { ConnectionNotice } from '../../backoffice/billing/ConnectionNotice';
import { formatMoney } from '../../shared/format';
import { Loaded } from '../../shared/ui/Loaded';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useCan } from '../account/current-user';
import { GatePage } from '../account/GatePage';
import { useWallet } from '../wallet/actions';
import { AddressSection } from '../wallet/AddressSection';
import { useSubscriptions } from './actions';
import { CancelButton } from './CancelButton';
import { CardSection } from './CardSection';
import { DebtNotice } from './DebtNotice';
import { InvoicesSection } from './InvoicesSection';
import { PlansToStart } from './Plans';

export default function SubscriptionsPage() {
  return (
    <GatePage gate="subscription">
      <PageTitle>Subscription</PageTitle>
      <h1>Your subscription is not active</h1>
      <WayForward />
    </GatePage>
  );
}

function WayForward() {
  if (useCan('billing')) return <ForOwner />;
  return (
    <p className="muted">
      Until it is, buyers cannot see the cars. Ask the owner to renew, and this page will let you in
      as soon as they have.
    </p>
  );
}

function ForOwner() {
  return (
    <Loaded query={useSubscriptions()} subject="subscription">
      {(billing) => <Remedies billing={billing} />}
    </Loaded>
  );
}

function Remedies({ billing }: { billing: CustomerSubscriptions }) {
  const {
    subscriptions: [subscription],
    totalPayable,
    trialDays,
    connection,
  } = billing;
  if (connection === 'off') return <ConnectionNotice connection={connection} />;
  const isOwing = totalPayable > 0;
  const isRunning = subscription !== undefined && !hasEnded(subscription.status);

  return (
    <>
      <ConnectionNotice connection={connection} />
      <p className="muted">{adviceFor(subscription?.status, isOwing)}</p>
      <DebtNotice billing={billing} />
      {(!subscription || isReplaceable(subscription.status)) && (
        <PlansToStart trialDays={trialDays} />
      )}
      {(isOwing || isRunning) && <CardSection billing={billing} />}
      {subscription && <InvoicesSection />}
      <WalletInBrief />
      {isRunning && (
        <div>
          <CancelButton subscription={subscription} />
        </div>
      )}
    </>
  );
}

function adviceFor(status: string | undefined, isOwing: boolean): string {
  if (isOwing && (status === 'past_due' || status === 'incomplete'))
    return 'A payment failed, so buyers cannot see your cars. Nothing is lost: change your card or pay the invoice, and all is back at once.';
  const step = !status || isReplaceable(status) ? 'Choose' : 'Cancel it below, then choose';
  return `Until it is, buyers cannot see your cars. ${step} a plan, and you are in as soon as it starts.`;
}

/** The wallet is behind the gate, and these two matter before the first invoice. */
function WalletInBrief() {
  const wallet = useWallet().data;
  if (!wallet) return null;
  const { balance: amount, currency, address } = wallet;
  return (
    <>
      {amount > 0 && (
        <p>Your wallet holds {formatMoney({ amount, currency })}, which the next invoice spends.</p>
      )}
      <AddressSection address={address} />
    </>
  );
}
