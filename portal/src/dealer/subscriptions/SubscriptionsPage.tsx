import { hasEnded, isReplaceable, type CustomerSubscriptions } from '@forecourt/contracts';
import { CanAccess } from 'react-admin';
import { ConnectionNotice } from '../../backoffice/billing/ConnectionNotice';
import { formatMoney } from '../../shared/format';
import { Loaded } from '../../shared/ui/Loaded';
import { PageTitle } from '../../shared/ui/PageTitle';
import { GatePage } from '../account/GatePage';
import { AddressSection } from '../billing/AddressSection';
import { CardSection } from '../billing/CardSection';
import { InvoicesSection } from '../billing/InvoicesSection';
import { useSubscriptions, useWallet } from '../billing/queries';
import { CancelButton } from './CancelButton';
import { DebtNotice } from './DebtNotice';
import { PlansToStart } from './Plans';

const ASK_THE_OWNER = (
  <p className="muted">
    Until it is, buyers cannot see the cars. Ask the owner to renew, and this page will let you in
    as soon as they have.
  </p>
);

export default function SubscriptionsPage() {
  return (
    <GatePage gate="subscription">
      <PageTitle>Subscription</PageTitle>
      <h1>Your subscription is not active</h1>
      <CanAccess resource="subscriptions" action="edit" accessDenied={ASK_THE_OWNER}>
        <ForOwner />
      </CanAccess>
    </GatePage>
  );
}

function ForOwner() {
  return (
    <Loaded query={useSubscriptions()} subject="subscription">
      {(billing) => <RenewalOptions billing={billing} />}
    </Loaded>
  );
}

function RenewalOptions({ billing }: { billing: CustomerSubscriptions }) {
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
      <WalletSummary />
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
function WalletSummary() {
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
