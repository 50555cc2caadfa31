import { FilterBar, MenuFilter } from '../../backoffice/lists/filters';
import { NEWEST_FIRST, OLDEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { Section } from '../../backoffice/ui/Section';
import { Notice } from '../../shared/ui/Notice';
import { POLL_MS, WAITING } from '../data/waiting';
import { Page } from '../ui/Page';
import { DECIDED_BADGES, ReportRow } from './ReportRow';

const LIST = { subject: 'reports', refetchInterval: POLL_MS };
const DECIDED = { decided: 'true' };

const FILTERS = (
  <FilterBar>
    <MenuFilter source="status" label="Decision" any="Any decision" options={DECIDED_BADGES} />
  </FilterBar>
);

export default function ReportList() {
  return (
    <Page title="Reports" about="Listings that buyers have asked you to look at.">
      <Section title="Waiting for a decision" about="Each listing stays up until you take it down.">
        <RecordList
          {...LIST}
          filter={WAITING.reports}
          sort={OLDEST_FIRST}
          empty={<Notice title="No open reports">New ones appear here by themselves.</Notice>}
        >
          <ReportRow />
        </RecordList>
      </Section>
      <Section title="Decided">
        <RecordList
          {...LIST}
          filter={DECIDED}
          sort={NEWEST_FIRST}
          filters={FILTERS}
          empty={<Notice title="None decided yet" />}
        >
          <ReportRow />
        </RecordList>
      </Section>
    </Page>
  );
}
