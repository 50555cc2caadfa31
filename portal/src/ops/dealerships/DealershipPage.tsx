import { shopPaths, type Business } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { useGetOne } from 'react-admin';
import { useParams } from 'react-router-dom';
import { AuditLog } from '../../backoffice/audit/AuditLog';
import { formatDateTime } from '../../backoffice/ui/date-time';
import { Section, SectionBody } from '../../backoffice/ui/Section';
import { BackLink } from '../../shared/ui/BackLink';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { WalletSection } from '../billing/WalletSection';
import { paths } from '../paths';
import { Page } from '../shell/Page';
import { AccessSection } from './AccessSection';
import { applicationFacts, Facts } from './Facts';
import { MembersSection } from './MembersSection';
import { describeStanding, describeSubscription } from './standing';
import { SupportKeyButton } from './SupportKeyButton';

const MISSING = (
  <Notice title="We could not find this dealership">Search for it among all dealerships.</Notice>
);

export default function DealershipPage() {
  const { businessId = '' } = useParams();
  const query = useGetOne<Business>('businesses', { id: businessId });
  return (
    <div className="stack">
      <BackLink to={paths.dealerships}>All dealerships</BackLink>
      <Loaded query={query} subject="dealership" missing={MISSING}>
        {(business) => <Dealership key={business.id} business={business} />}
      </Loaded>
    </div>
  );
}

function Dealership({ business }: { business: Business }) {
  const { id, dealershipName, crmEmail, contactEmail, createdAt } = business;
  const facts = {
    ...applicationFacts(business),
    'CRM email': crmEmail,
    'Contact email for buyers': contactEmail,
    Subscription: business.accountType === 'individual' ? describeSubscription(business) : null,
    'Signed up': formatDateTime(createdAt),
    Storefront: <a href={shopPaths.dealership(id)}>See its cars</a>,
  };

  return (
    <Page
      title={dealershipName}
      about={describeStanding(business)}
      action={business.verificationStatus !== 'blocked' && <SupportKeyButton business={business} />}
    >
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '100%', md: 'repeat(2, minmax(0, 1fr))' },
          gap: 2,
        }}
      >
        <AccessSection business={business} />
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
