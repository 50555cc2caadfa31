import type { ListingReportFile } from '@forecourt/contracts';
import { FilterBar, MenuFilter } from '../../backoffice/lists/filters';
import { NEWEST_FIRST, OLDEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { Section } from '../../backoffice/ui/Section';
import { Notice } from '../../shared/ui/Notice';
import { QUEUE_REFRESH_MS } from '../dealerships/queue';
import { Page } from '../shell/Page';
import { OPEN, REPORTS } from './actions';
import { DECIDED_BADGES, ReportRow } from './ReportRow';

const DECIDED = { decided: 'true' };

export default function ReportList() {
  const list = { resource: REPORTS, subject: 'reports', refetchInterval: QUEUE_REFRESH_MS };
  return (
    <Page title="Reports" about="Listings that buyers have asked you to look at.">
      <Section title="Waiting for a decision" about="Each listing stays up until you take it down.">
        <RecordList<ListingReportFile>
          {...list}
          filter={OPEN}
          sort={OLDEST_FIRST}
          empty={<Notice title="No open reports">New ones appear here by themselves.</Notice>}
        >
          {(report) => <ReportRow report={report} />}
        </RecordList>
      </Section>
      <Section title="Decided">
        <RecordList<ListingReportFile>
          {...list}
          filter={DECIDED}
          sort={NEWEST_FIRST}
          filters={
            <FilterBar>
              <MenuFilter
                source="status"
                label="Decision"
                any="Any decision"
                options={DECIDED_BADGES}
              />
            </FilterBar>
          }
          empty={<Notice title="None decided yet" />}
        >
          {(report) => <ReportRow report={report} />}
        </RecordList>
      </Section>
    </Page>
  );
}
