import type { FeedRun } from '@forecourt/contracts';
import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { useRecord } from '../../backoffice/data/useRecord';
import { NEWEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { Row, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { Section } from '../../backoffice/ui/Section';
import { formatMoment, joinFacts } from '../../shared/format';
import { Badge } from '../../shared/ui/Badge';
import { Notice } from '../../shared/ui/Notice';
import { paths } from '../paths';
import { badgeOf, nameOf, originOf } from './run-labels';

export function RunHistory() {
  return (
    <Section title="History">
      <RecordList
        syncWithLocation

        subject="runs"
        sort={NEWEST_FIRST}
        perPage={5}
        empty={
          <Notice title="Nothing imported yet">
            Each upload and sync is kept here, with what it did to your cars.
          </Notice>
        }
      >
        <RunRow />
      </RecordList>
    </Section>
  );
}

function RunRow() {
  const run = useRecord<FeedRun>();
  const link = (
    <Link component={RouterLink} to={paths.feedRun(run.id)} underline="hover">
      {nameOf(run)}
    </Link>
  );
  return (
    <Row>
      <div className="spread">
        <RowTitle title={link}>
          <Badge {...badgeOf(run)} />
        </RowTitle>
        <RowNote>{joinFacts(originOf(run), formatMoment(run.createdAt))}</RowNote>
      </div>
      <RowNote>{run.message}</RowNote>
    </Row>
  );
}
