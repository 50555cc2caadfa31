import type { Business } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import { Badge } from '../../shared/ui/Badge';
import { ContactLinks } from '../../shared/ui/ContactLinks';

/** What an operator checks before approving a dealership. */
export function applicationFacts(dealership: Business): Record<string, ReactNode> {
  const { licenceNumber, dealershipAddress, fullName, email, phoneNumber, groupName } = dealership;
  return {
    'Licence number': licenceNumber ?? <span className="muted">Not given</span>,
    Address: dealershipAddress,
    Owner: (
      <>
        {fullName}
        <ContactLinks email={email} phoneNumber={phoneNumber} />
      </>
    ),
    'Email address': dealership.isEmailConfirmed ? (
      <Badge tone="positive" label="Confirmed" />
    ) : (
      <Badge tone="warning" label="Not confirmed" />
    ),
    Group: groupName,
  };
}
