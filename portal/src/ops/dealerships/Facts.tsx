import type { Business } from '@forecourt/contracts';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Badge } from '../../shared/ui/Badge';
import { ContactLinks } from '../../shared/ui/ContactLinks';

/** Labelled values in as many columns as fit. Those that are null are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
        gap: '10px 20px',
        fontSize: '0.875rem',
        overflowWrap: 'anywhere',
        '& dt': { color: 'text.secondary', fontSize: '0.75rem' },
      }}
    >
      {Object.entries(facts).map(
        ([label, value]) =>
          value !== null && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </Box>
  );
}

/** What an operator checks before approving a dealership. */
export function applicationFacts(business: Business): Record<string, ReactNode> {
  const { licenceNumber, dealershipAddress, fullName, email, phoneNumber, groupName } = business;
  return {
    'Licence number': licenceNumber ?? <span className="muted">Not given</span>,
    Address: dealershipAddress,
    Owner: (
      <>
        {fullName}
        <ContactLinks email={email} phoneNumber={phoneNumber} />
      </>
    ),
    'Email address': business.isEmailConfirmed ? (
      <Badge tone="positive" label="Confirmed" />
    ) : (
      <Badge tone="warning" label="Not confirmed" />
    ),
    Group: groupName,
  };
}
