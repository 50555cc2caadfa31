import { AuditLog } from '../../backoffice/audit/AuditLog';
import type { AuditLinks } from '../../backoffice/audit/AuditRow';
import { Panel } from '../../backoffice/ui/Section';
import { paths } from '../paths';
import { Page } from '../ui/Page';

const LINKS: AuditLinks = {
  records: { dealership: paths.dealership, auction: () => paths.auctions },
  dealership: paths.dealership,
};

export default function AuditList() {
  return (
    <Page
      title="Audit log"
      about="Who did what, at every dealership. Choose a name to see only their part."
    >
      <Panel>
        <AuditLog links={LINKS} />
      </Panel>
    </Page>
  );
}
