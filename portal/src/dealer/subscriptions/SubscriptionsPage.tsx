import type { Plan } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { formatMoney } from '../../shared/format';
import { Loaded } from '../../shared/ui/Loaded';
import { PageTitle } from '../../shared/ui/PageTitle';
import { GatePage } from '../account/GatePage';
import { useActions } from '../data/data-provider';

export default function SubscriptionsPage() {
  return (
    <GatePage gate="subscription">
      <PageTitle>Subscription</PageTitle>
      <h1>Your subscription is not active</h1>
      <p className="muted">
        Until it is, buyers cannot see your cars. The marketplace’s operator can open your account:
        get in touch with them, and this page will let you in as soon as they have.
      </p>
      <Plans />
    </GatePage>
  );
}

function Plans() {
  const actions = useActions();
  const query = useQuery({ queryKey: ['plans'], queryFn: () => actions.getPlans() });
  return (
    <Loaded query={query} subject="plans">
      {(plans) =>
        plans.length === 0 ? <p>No plans have been published yet.</p> : <PlanList plans={plans} />
      }
    </Loaded>
  );
}

function PlanList({ plans }: { plans: Plan[] }) {
  return (
    <Box
      component="ul"
      aria-label="Plans"
      sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(160px, 1fr))', gap: 2 }}
    >
      {plans.map((plan) => (
        <li key={plan.id} className="panel">
          <h2>{plan.name}</h2>
          <p className="figure">{formatMoney(plan)}</p>
          <p className="muted">per {plan.interval}</p>
        </li>
      ))}
    </Box>
  );
}
