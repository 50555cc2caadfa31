import type { BlockedBuyer } from '@forecourt/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { useActions } from '../data/data-provider';

export function UnblockButton({ buyer }: { buyer: Pick<BlockedBuyer, 'id' | 'fullName'> }) {
  const actions = useActions();
  const notify = useNotify();
  const done = useRefreshAndNotify('blocked-buyers');
  const unblock = useMutation({
    mutationFn: () => actions.unblockBuyer(buyer.id),
    onSuccess: () => done(`${buyer.fullName} is no longer blocked.`),
    onError: ({ message }) => notify(message, { type: 'error' }),
  });
  return (
    <Button variant="outlined" loading={unblock.isPending} onClick={() => unblock.mutate()}>
      Unblock
    </Button>
  );
}
