import { formatCount, type Business } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { FilterBar, SearchFilter } from '../../backoffice/lists/filters';
import { OLDEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { Row, RowNote } from '../../backoffice/lists/Row';
import { Panel } from '../../backoffice/ui/Section';
import { Notice } from '../../shared/ui/Notice';
import { TimeAgo } from '../../shared/ui/TimeAgo';
import { POLL_MS, useWaitingCount, WAITING } from '../data/waiting';
import { Facts } from '../ui/Facts';
import { Page } from '../ui/Page';
import { applicationFacts } from './application-facts';
import { DealershipTitle } from './DealershipTitle';
import { DecisionButtons } from './DecisionButtons';
import { QUEUE_DECISIONS } from './decisions';

export default function QueuePage() {
  const waiting = useWaitingCount('dealerships');
  const count = waiting ? `${formatCount(waiting, 'applicant')} waiting, oldest first. ` : '';

  return (
    <Page title="Approval queue" about={`${count}New applicants appear by themselves.`}>
      <Panel>
        <RecordList<Business>
          syncWithLocation
          resource="dealerships"
          subject="applicants"
          filter={WAITING.dealerships}
          sort={OLDEST_FIRST}
          refetchInterval={POLL_MS}
          filters={
            <FilterBar>
              <SearchFilter label="Search applicants" />
            </FilterBar>
          }
          empty={
            <Notice title="Nobody is waiting">You get a mail when a dealership applies.</Notice>
          }
        >
          {(dealership) => (
            <Row actions={<DecisionButtons decisions={QUEUE_DECISIONS} />}>
              <DealershipTitle />
              <RowNote>
                Applied <TimeAgo time={dealership.createdAt} />
              </RowNote>
              <Box sx={{ my: 1 }}>
                <Facts facts={applicationFacts(dealership)} />
              </Box>
            </Row>
          )}
        </RecordList>
      </Panel>
    </Page>
  );
}
