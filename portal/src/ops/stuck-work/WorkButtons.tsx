import { stuckWorkResource, type StuckWork } from '@forecourt/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { useRecord } from '../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { useOpsProvider } from '../data/data-provider';
import { titleOf } from './labels';

export function RetryButton() {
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
  return (
    <Button variant="contained" disabled={isPending} onClick={() => mutate()}>
      Retry now
    </Button>
  );
}

export function DismissButton() {
  const work = useRecord<StuckWork>();
  const { actOnStuckWork } = useOpsProvider();
  const done = useRefreshAndNotify(stuckWorkResource(work.service));
  const consequence =
    work.state === 'givenUp'
      ? 'It leaves this list, and is not tried again.'
      : work.source === 'outbox'
        ? 'It has not been delivered, and will not be tried again.'
        : 'It is still tried again, and comes back here if it fails.';
  return (
    <FormModalButton
      label="Dismiss"
      title="Dismiss this?"
      intro={`${titleOf(work)}. ${consequence}`}
      onSubmit={() => actOnStuckWork(work, 'dismissal').then(() => done('It is dismissed.'))}
    />
  );
}
