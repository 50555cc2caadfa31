import { formatCount, type Plan } from '@forecourt/contracts';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { formatMoney } from '../../shared/format';
import { Loaded } from '../../shared/ui/Loaded';
import { CheckoutButton } from '../billing/CheckoutButton';
import { usePlans } from '../billing/queries';
import { useDealerProvider } from '../providers/data-provider';

/** `children` says what can be done with each plan. */
export function Plans({ children }: { children: (plan: Plan) => ReactNode }) {
  return (
    <Loaded query={usePlans()} subject="plans">
      {(plans) =>
        plans.length === 0 ? (
          <p>No plans have been published yet. Get in touch with the marketplace’s operator.</p>
        ) : (
          <Box
            component="ul"
            aria-label="Plans"
            sx={{
              display: 'grid',
              gridTemplateColumns: 'repeat(auto-fit, minmax(200px, 1fr))',
              gap: 2,
            }}
          >
            {plans.map((plan) => (
              <Box component="li" key={plan.id} className="panel" sx={{ overflowWrap: 'anywhere' }}>
                <h2>{plan.name}</h2>
                <p className="figure">{formatMoney(plan)}</p>
                <p className="muted">per {plan.interval}</p>
                <Box sx={{ mt: 2 }}>{children(plan)}</Box>
              </Box>
            ))}
          </Box>
        )
      }
    </Loaded>
  );
}

export function PlansToStart({ trialDays }: { trialDays: number }) {
  const dataProvider = useDealerProvider();
  const label = trialDays > 0 ? 'Start free trial' : 'Subscribe';
  return (
    <div className="stack">
      <Plans>
        {({ id, name }) => (
          <CheckoutButton begin={() => dataProvider.subscribe(id)} aria-label={`${label}: ${name}`}>
            {label}
          </CheckoutButton>
        )}
      </Plans>
      <p className="muted">
        {trialDays > 0 && `The first ${formatCount(trialDays, 'day')} cost nothing. `}
        You pay on Stripe’s own page, and can cancel at any time.
      </p>
    </div>
  );
}
