import type { InboxItem, Offer } from '@forecourt/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { CanAccess, useGetOne } from 'react-admin';
import { AssigneeMenu } from '../inbox/AssigneeMenu';
import { useUpdateInboxItem } from '../inbox/useUpdateInboxItem';

/** On an offer's page: who has it, and a way to let a last "thank you" go unanswered. */
export function OfferTriage({ offer }: { offer: Offer }) {
  return (
    <CanAccess resource="inbox" action="assign">
      <Controls offerId={offer.id} />
    </CanAccess>
  );
}

function Controls({ offerId }: { offerId: string }) {
  const { data: item } = useGetOne<InboxItem>('inbox', { id: offerId });
  const [update, { isPending }] = useUpdateInboxItem(offerId);
  if (!item) return null;

  return (
    <Stack sx={{ gap: 1 }}>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1.5 }}>
        <Typography aria-hidden variant="body2" color="textSecondary" sx={{ flex: 'none' }}>
          Assigned to
        </Typography>
        <AssigneeMenu item={item} label="Assigned to" />
      </Stack>
      {item.needsReply && item.action !== 'business' && (
        <Button
          variant="outlined"
          disabled={isPending}
          onClick={() => void update('inbox', { data: { needsReply: false } })}
        >
          No reply needed
        </Button>
      )}
    </Stack>
  );
}
