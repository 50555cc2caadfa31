import { formatCount, type Business } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { FilterBar, SearchFilter } from '../../backoffice/lists/filters';
import { OLDEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { Row, RowNote } from '../../backoffice/lists/Row';
import { Panel } from '../../backoffice/ui/Section';
import { Notice } from '../../shared/ui/Notice';
import { TimeAgo } from '../../shared/ui/TimeAgo';
import { Page } from '../shell/Page';
import { DealershipTitle } from './DealershipTitle';
import { DecisionButtons } from './DecisionButtons';
import { QUEUE_DECISIONS } from './decisions';
import { applicationFacts, Facts } from './Facts';
import { QUEUE_REFRESH_MS, useQueueLength, WAITING } from './queue';

export default function QueuePage() {
  const waiting = useQueueLength();
  const count = waiting ? `${formatCount(waiting, 'applicant')} waiting, oldest first. ` : '';

  return (
    <Page title="Approval queue" about={`${count}New applicants appear by themselves.`}>
      <Panel>
        <RecordList<Business>
          syncWithLocation
          resource="businesses"
          subject="applicants"
          filter={WAITING}
          sort={OLDEST_FIRST}
          refetchInterval={QUEUE_REFRESH_MS}
          filters={
            <FilterBar>
              <SearchFilter label="Search applicants" />
            </FilterBar>
          }
          empty={
            <Notice title="Nobody is waiting">You get a mail when a dealership applies.</Notice>
          }
        >
          {(business) => (
            <Row actions={<DecisionButtons business={business} decisions={QUEUE_DECISIONS} />}>
              <DealershipTitle business={business} />
              <RowNote>
                Applied <TimeAgo time={business.createdAt} />
              </RowNote>
              <Box sx={{ my: 1 }}>
                <Facts facts={applicationFacts(business)} />
              </Box>
            </Row>
          )}
        </RecordList>
      </Panel>
    </Page>
  );
}
