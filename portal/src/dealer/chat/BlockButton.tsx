import type { BlockedBuyer, Offer } from '@forecourt/contracts';
import { Stack } from '@mui/material';
import { useCreate, useGetList } from 'react-admin';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { Badge } from '../../shared/ui/Badge';
import { UnblockButton } from '../offers/UnblockButton';

export function BlockButton({ offer }: { offer: Offer }) {
  const { id, fullName } = offer.buyer;
  const [create] = useCreate<{ offerId: string }>('blocked-buyers', {}, { returnPromise: true });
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
    await create('blocked-buyers', { data: { offerId: offer.id } });
    await done(`${fullName} is blocked.`);
  }

  return (
    <FormModalButton
      label="Block buyer"
      button={{ variant: 'text', color: 'inherit' }}
      isDestructive
      title={`Block ${fullName}?`}
      intro="Their waiting offers and questions end, and they can no longer make offers or write to this dealership. A deal that you have already agreed stands."
      submitLabel="Block"
      onSubmit={block}
    />
  );
}
