import { formatCount, type StuckWork } from '@forecourt/contracts';
import { Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { useRecord } from '../../backoffice/data/useRecord';
import { Row, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { Badge } from '../../shared/ui/Badge';
import { TimeAgo } from '../../shared/ui/TimeAgo';
import { paths } from '../paths';
import { adviceOn, STATE_BADGES, titleOf } from './labels';
import { DismissButton, RetryButton } from './WorkButtons';

export function WorkRow() {
  const work = useRecord<StuckWork>();
  const { state, attempts, lastError, businessId, requestId, canRetry, canDismiss } = work;
  const advice = adviceOn(work);
  const unexplained =
    attempts === 0
      ? 'No process has picked it up. Check that the service is running.'
      : 'It left no error, so its process probably stopped in the middle of it.';
  return (
    <Row
      actions={
        <>
          {canRetry && <RetryButton />}
          {canDismiss && <DismissButton />}
        </>
      }
    >
      <RowTitle title={titleOf(work)}>
        <Badge {...STATE_BADGES[state]} />
      </RowTitle>
      <Typography>{lastError ?? unexplained}</Typography>
      {advice && <RowNote>{advice}</RowNote>}
      <RowNote>
        Began <TimeAgo time={work.createdAt} /> · {formatCount(attempts, 'attempt')}
        {businessId && (
          <>
            {' · '}
            <Link to={paths.dealership(businessId)}>Dealership</Link>
          </>
        )}
      </RowNote>
      {requestId && (
        <RowNote>
          In the logs as <code>{requestId}</code>
        </RowNote>
      )}
    </Row>
  );
}
