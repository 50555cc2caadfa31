import { stuckWorkResource, type StuckWork } from '@forecourt/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { FormModal } from '../../backoffice/forms/FormModal';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { actOn } from './actions';
import { titleOf } from './words';

export function RetryButton({ work }: { work: StuckWork }) {
  const done = useRefreshAndNotify(stuckWorkResource(work.service));
  const notify = useNotify();
  const { mutate, isPending } = useMutation({
    mutationFn: () => actOn(work, 'retry'),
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

export function DismissButton({ work }: { work: StuckWork }) {
  const done = useRefreshAndNotify(stuckWorkResource(work.service));
  const consequence =
    work.state === 'givenUp'
      ? 'It leaves this list, and is not tried again.'
      : work.source === 'outbox'
        ? 'It has not been delivered, and will not be tried again.'
        : 'It is still tried again, and comes back here if it fails.';
  return (
    <ModalButton label="Dismiss">
      {(close) => (
        <FormModal
          title="Dismiss this?"
          intro={`${titleOf(work)}. ${consequence}`}
          submitLabel="Dismiss"
          onSubmit={async () => {
            await actOn(work, 'dismissal');
            await done('It is dismissed.');
            close();
          }}
          onClose={close}
        />
      )}
    </ModalButton>
  );
}
