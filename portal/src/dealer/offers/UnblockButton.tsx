import type { BlockedBuyer } from '@forecourt/contracts';
import { useDelete } from 'react-admin';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { ActionButton } from '../components/ActionButton';

export function UnblockButton({ buyer }: { buyer: Pick<BlockedBuyer, 'id' | 'fullName'> }) {
  const [deleteOne] = useDelete('blocked-buyers', { id: buyer.id }, { returnPromise: true });
  const done = useRefreshAndNotify('blocked-buyers');
  return (
    <ActionButton
      onClick={() => deleteOne().then(() => done(`${buyer.fullName} is no longer blocked.`))}
    >
      Unblock
    </ActionButton>
  );
}
