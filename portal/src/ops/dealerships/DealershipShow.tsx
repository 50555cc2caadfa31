import { shopPaths, type Business } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { AuditLog } from '../../backoffice/audit/AuditLog';
import { ShowPage } from '../../backoffice/data/ShowPage';
import { useRecord } from '../../backoffice/data/useRecord';
import { Row, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { formatDateTime } from '../../backoffice/ui/date-time';
import { Section, SectionBody } from '../../backoffice/ui/Section';
import { BackLink } from '../../shared/ui/BackLink';
import { Badge } from '../../shared/ui/Badge';
import { Notice } from '../../shared/ui/Notice';
import { WalletSection } from '../billing/WalletSection';
import { paths } from '../paths';
import { Facts } from '../ui/Facts';
import { Page } from '../ui/Page';
import { applicationFacts } from './application-facts';
import { DecisionButtons } from './DecisionButtons';
import { CHANGE_TYPE, DECISIONS_BY_STATUS, END_BYPASS, START_BYPASS } from './decisions';
import { MembersSection } from './MembersSection';
import { ACCOUNT_TYPE_CHOICES, describeTrading, STATUS_BADGES, subscriptionLabel } from './status';
import { SupportKeyButton } from './SupportKeyButton';

const MISSING = (
  <Notice title="We could not find this dealership">Search for it among all dealerships.</Notice>
);

export default function DealershipShow() {
  const back = <BackLink to={paths.dealerships}>All dealerships</BackLink>;
  return (
    <ShowPage back={back} subject="dealership" missing={MISSING}>
      <Dealership />
    </ShowPage>
  );
}

function Dealership() {
  const dealership = useRecord<Business>();
  const { id, dealershipName, crmEmail, contactEmail, createdAt } = dealership;
  const facts = {
    ...applicationFacts(dealership),
    'CRM email': crmEmail,
    'Contact email for buyers': contactEmail,
    Subscription: dealership.accountType === 'individual' ? subscriptionLabel(dealership) : null,
    'Signed up': formatDateTime(createdAt),
    Storefront: <a href={shopPaths.dealership(id)}>See its cars</a>,
  };

  return (
    <Page
      title={dealershipName}
      about={describeTrading(dealership)}
      action={dealership.verificationStatus !== 'blocked' && <SupportKeyButton />}
    >
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '100%', md: 'repeat(2, minmax(0, 1fr))' },
          gap: 2,
        }}
      >
        <AccessSection />
        <Section title="Details">
          <SectionBody>
            <Facts facts={facts} />
          </SectionBody>
        </Section>
      </Box>
      <MembersSection businessId={id} />
      <WalletSection businessId={id} />
      <Section title="Activity">
        <AuditLog businessId={id} links={{ records: {} }} omittedKinds={['operator', 'auction']} />
      </Section>
    </Page>
  );
}

function AccessSection() {
  const { verificationStatus, reason, accountType, isBypass } = useRecord<Business>();

  return (
    <Section title="Access">
      <ul>
        <Row actions={<DecisionButtons decisions={DECISIONS_BY_STATUS[verificationStatus]} />}>
          <RowTitle title="Status">
            <Badge {...STATUS_BADGES[verificationStatus]} />
          </RowTitle>
          {reason && <RowNote>Reason: {reason}</RowNote>}
        </Row>
        <Row actions={<DecisionButtons decisions={[CHANGE_TYPE]} />}>
          <RowTitle title="Account type">
            <Badge tone="neutral" label={ACCOUNT_TYPE_CHOICES[accountType].label} />
          </RowTitle>
          <RowNote>{ACCOUNT_TYPE_CHOICES[accountType].about}</RowNote>
        </Row>
        <Row actions={<DecisionButtons decisions={[isBypass ? END_BYPASS : START_BYPASS]} />}>
          <RowTitle title="Bypass">
            <Badge tone={isBypass ? 'strong' : 'neutral'} label={isBypass ? 'On' : 'Off'} />
          </RowTitle>
          <RowNote>Skips approval and the subscription, but never a block.</RowNote>
        </Row>
      </ul>
    </Section>
  );
}
