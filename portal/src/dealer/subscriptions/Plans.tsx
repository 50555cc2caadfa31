import type { Plan } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { formatMoney } from '../../shared/format';
import { Loaded } from '../../shared/ui/Loaded';
import { useActions } from '../data/data-provider';

export function Plans() {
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
