import { AuditLog } from '../../../backoffice/audit/AuditLog';
import type { AuditLinks } from '../../../backoffice/audit/AuditRow';
import { Section } from '../../../backoffice/ui/Section';
import { paths, settingsPaths } from '../../paths';

const LINKS: AuditLinks = {
  records: {
    vehicle: paths.vehicle,
    offer: settingsPaths.loggedOffer,
    member: () => settingsPaths.team,
    invitation: () => settingsPaths.team,
    key: () => settingsPaths.keys,
    dealership: () => settingsPaths.profile,
  },
};

export default function ActivitySettings() {
  return (
    <Section
      title="Activity"
      about="Who did what at this dealership, latest first. Choose a name to see only their part."
    >
      <AuditLog links={LINKS} omittedKinds={['operator', 'auction']} />
    </Section>
  );
}
