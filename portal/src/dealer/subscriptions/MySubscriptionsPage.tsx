import {
  hasEnded,
  TEXTS,
  type CustomerSubscriptions,
  type Subscription,
} from '@forecourt/contracts';
import { Box } from '@mui/material';
import { Link } from 'react-router-dom';
import { ConnectionNotice } from '../../backoffice/billing/ConnectionNotice';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { Section, SectionBody } from '../../backoffice/ui/Section';
import { Badge } from '../../shared/ui/Badge';
import { Loaded } from '../../shared/ui/Loaded';
import { PageTitle } from '../../shared/ui/PageTitle';
import { CardSection } from '../billing/CardSection';
import { InvoicesSection } from '../billing/InvoicesSection';
import { useSubscriptions } from '../billing/queries';
import { paths } from '../paths';
import { useCurrentUser } from '../session/current-user';
import { ChangePlanModal } from './ChangePlanModal';
import { CurrentPlan } from './CurrentPlan';
import { DebtNotice } from './DebtNotice';
import { Plans, PlansToStart } from './Plans';

export default function MySubscriptionsPage() {
  return (
    <Box className="stack" sx={{ maxWidth: 770 }}>
      <PageTitle>{TEXTS.shell.mySubscriptions}</PageTitle>
      <h1>{TEXTS.shell.mySubscriptions}</h1>
      <Loaded query={useSubscriptions()} subject="subscription">
        {(billing) => <Subscriptions billing={billing} />}
      </Loaded>
      <p className="muted">
        Your invoices, credit and billing address are in the <Link to={paths.wallet}>wallet</Link>.
      </p>
    </Box>
  );
}

function Subscriptions({ billing }: { billing: CustomerSubscriptions }) {
  const { accountType, isBypass } = useCurrentUser();
  const { totalPayable, trialDays, connection } = billing;
  const running = billing.subscriptions.find(({ status }) => !hasEnded(status));
  const isGroup = accountType === 'corporate';

  return (
    <>
      <ConnectionNotice connection={connection} />
      <DebtNotice billing={billing} />
      {isGroup && <p>A group is invoiced each month, and needs no subscription.</p>}
      {!isGroup && !running && (
        <>
          <p>
            {isBypass
              ? 'The marketplace’s operator has opened your account without a subscription.'
              : 'Your account is open, with no plan on record.'}
          </p>
          {connection !== 'off' && <PlansToStart trialDays={trialDays} />}
        </>
      )}
      {running && (
        <>
          <CurrentPlan subscription={running} />
          {totalPayable > 0 && <InvoicesSection onlyOpen />}
          <CardSection billing={billing} />
          {!isGroup && <OtherPlans subscription={running} />}
        </>
      )}
    </>
  );
}

function OtherPlans({ subscription }: { subscription: Subscription }) {
  return (
    <Section title="Change plan" about="You see what it costs before anything is charged.">
      <SectionBody>
        <Plans>
          {(plan) =>
            plan.id === subscription.priceId ? (
              <Badge tone="neutral" label="Your plan" />
            ) : (
              <ModalButton label={`Change to ${plan.name}`}>
                {(close) => (
                  <ChangePlanModal subscription={subscription} plan={plan} onClose={close} />
                )}
              </ModalButton>
            )
          }
        </Plans>
      </SectionBody>
    </Section>
  );
}
