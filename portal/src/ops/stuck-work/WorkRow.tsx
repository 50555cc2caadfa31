import { formatCount, stuckWorkResource, type StuckWork } from '@forecourt/contracts';
import { Button, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { Link } from 'react-router-dom';
import { useRecord } from '../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { Row, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { Badge } from '../../shared/ui/Badge';
import { TimeAgo } from '../../shared/ui/TimeAgo';
import { useOpsProvider } from '../data/data-provider';
import { paths } from '../paths';
import { adviceOn, STATE_BADGES, titleOf } from './labels';

export function WorkRow() {
  const work = useRecord<StuckWork>();
  const { state, attempts, lastError, businessId, requestId } = work;
  const advice = adviceOn(work);
  const unexplained =
    attempts === 0
      ? 'No process has picked it up. Check that the service is running.'
      : 'It left no error, so its process probably stopped in the middle of it.';
  return (
    <Row actions={<WorkActions />}>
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

function WorkActions() {
  const work = useRecord<StuckWork>();
  const { actOnStuckWork } = useOpsProvider();
  const done = useRefreshAndNotify(stuckWorkResource(work.service));
  const notify = useNotify();
  const { mutate, isPending } = useMutation({
    mutationFn: () => actOnStuckWork(work, 'retry'),
    onSuccess: () => done('It is being tried again, and leaves this list once it goes through.'),
    onError(error) {
      notify(error.message, { type: 'error' });
      void done();
    },
  });
  const consequence =
    work.state === 'givenUp'
      ? 'It leaves this list, and is not tried again.'
      : work.source === 'outbox'
        ? 'It has not been delivered, and will not be tried again.'
        : 'It is still tried again, and comes back here if it fails.';
  return (
    <>
      {work.canRetry && (
        <Button variant="contained" disabled={isPending} onClick={() => mutate()}>
          Retry now
        </Button>
      )}
      {work.canDismiss && (
        <FormModalButton
          label="Dismiss"
          title="Dismiss this?"
          intro={`${titleOf(work)}. ${consequence}`}
          onSubmit={() => actOnStuckWork(work, 'dismissal').then(() => done('It is dismissed.'))}
        />
      )}
    </>
  );
}
