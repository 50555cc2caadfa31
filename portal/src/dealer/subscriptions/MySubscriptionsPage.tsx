import { TEXTS, type CurrentUser } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useCurrentUser } from '../account/current-user';
import { Plans } from './Plans';

/** Why a dealership that has reached this page may trade. */
function standingOf({ accountType, isBypass, subscriptionMeta }: CurrentUser): string {
  if (accountType === 'corporate') return 'A group account needs no subscription.';
  if (subscriptionMeta.status === 'trialing') return 'You are on a trial.';
  if (isBypass && subscriptionMeta.status !== 'active') {
    return 'The marketplace’s operator has opened your account without a subscription.';
  }
  return 'Your subscription is active.';
}

export default function MySubscriptionsPage() {
  return (
    <Box className="stack" sx={{ maxWidth: 770 }}>
      <PageTitle>{TEXTS.shell.mySubscriptions}</PageTitle>
      <h1>{TEXTS.shell.mySubscriptions}</h1>
      <p>{standingOf(useCurrentUser())}</p>
      <Plans />
      <p className="muted">
        The portal takes no payments. To start, change or end a plan, get in touch with the
        operator.
      </p>
    </Box>
  );
}
