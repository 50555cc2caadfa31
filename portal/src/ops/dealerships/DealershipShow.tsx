import { shopPaths, type Business } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { AuditLog } from '../../backoffice/audit/AuditLog';
import { useRecord } from '../../backoffice/data/useRecord';
import { formatDateTime } from '../../backoffice/ui/date-time';
import { Section, SectionBody } from '../../backoffice/ui/Section';
import { BackLink } from '../../shared/ui/BackLink';
import { Notice } from '../../shared/ui/Notice';
import { WalletSection } from '../billing/WalletSection';
import { paths } from '../paths';
import { Facts } from '../ui/Facts';
import { Page } from '../ui/Page';
import { ShowPage } from '../../backoffice/data/ShowPage';
import { AccessSection } from './AccessSection';
import { applicationFacts } from './application-facts';
import { MembersSection } from './MembersSection';
import { describeTrading, subscriptionLabel } from './status';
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
