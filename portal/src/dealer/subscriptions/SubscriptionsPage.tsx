import { PageTitle } from '../../shared/ui/PageTitle';
import { useCan } from '../account/current-user';
import { GatePage } from '../account/GatePage';
import { Plans } from './Plans';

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
  if (!useCan('billing')) {
    return (
      <p className="muted">
        Until it is, buyers cannot see the cars. Ask an owner of the dealership to see to it, and
        this page will let you in as soon as they have.
      </p>
    );
  }
  return (
    <>
      <p className="muted">
        Until it is, buyers cannot see your cars. The marketplace’s operator can open your account:
        get in touch with them, and this page will let you in as soon as they have.
      </p>
      <Plans />
    </>
  );
}
