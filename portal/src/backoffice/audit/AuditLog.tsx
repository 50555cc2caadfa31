import type { AuditEvent } from '@forecourt/contracts';
import type { SortPayload } from 'react-admin';
import { Notice } from '../../shared/ui/Notice';
import { RecordList } from '../lists/RecordList';
import { AuditFilters } from './AuditFilters';
import { AuditRow, type AuditLinks } from './AuditRow';

const LATEST_FIRST: SortPayload = { field: 'at', order: 'DESC' };

interface Props {
  links: AuditLinks;
  /** Makes it one dealership's log, as a part of that dealership's page. */
  businessId?: string;
  /** Kinds of record that this log never holds, and so are no use as filters. */
  omittedKinds?: string[];
}

/** The audit log that the surrounding app's data provider reaches: a dealership's, or everyone's. */
export function AuditLog({ links, businessId, omittedKinds = [] }: Props) {
  return (
    <RecordList<AuditEvent>
      resource="audit-events"
      subject="entries"
      sort={LATEST_FIRST}
      filters={<AuditFilters omittedKinds={omittedKinds} />}
      empty={
        <Notice title="Nothing has happened yet">Changes are listed here as they are made.</Notice>
      }
      {...(businessId ? { filter: { businessId }, perPage: 10 } : { syncWithLocation: true })}
    >
      {(event) => <AuditRow event={event} links={links} />}
    </RecordList>
  );
}
