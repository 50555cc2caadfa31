import type { BlockedBuyer, Offer } from '@forecourt/contracts';
import { Stack } from '@mui/material';
import { useGetList } from 'react-admin';
import { FormModal } from '../../backoffice/forms/FormModal';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { Badge } from '../../shared/ui/Badge';
import { useActions } from '../data/data-provider';
import { UnblockButton } from './UnblockButton';

export function BlockButton({ offer }: { offer: Offer }) {
  const { id, fullName } = offer.buyer;
  const actions = useActions();
  const done = useRefreshAndNotify('blocked-buyers', 'offers');
  const { data: blocks } = useGetList<BlockedBuyer>('blocked-buyers', { filter: { id: [id] } });
  if (!blocks) return null;

  if (blocks.length > 0) {
    return (
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1.5 }}>
        <Badge tone="danger" label="Blocked" />
        <UnblockButton buyer={offer.buyer} />
      </Stack>
    );
  }

  async function block() {
    await actions.blockBuyer(offer);
    await done(`${fullName} is blocked.`);
  }

  return (
    <ModalButton label="Block buyer" variant="text" color="inherit">
      {(close) => (
        <FormModal
          isDestructive
          title={`Block ${fullName}?`}
          intro="Their waiting offers and questions end, and they can no longer make offers or write to this dealership. A deal that you have already agreed stands."
          submitLabel="Block"
          onSubmit={() => block().then(close)}
          onClose={close}
        />
      )}
    </ModalButton>
  );
}
