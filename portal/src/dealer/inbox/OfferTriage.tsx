import type { Offer } from '@forecourt/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useCan } from '../account/current-user';
import { AssigneeMenu } from './AssigneeMenu';
import { useInboxItem, useItemChange } from './useInboxItem';

/** On an offer's page: who has it, and a way to let a last "thank you" go unanswered. */
export function OfferTriage({ offer }: { offer: Offer }) {
  return useCan('inbox') && <Controls key={offer.id} offerId={offer.id} />;
}

function Controls({ offerId }: { offerId: string }) {
  const { data: item } = useInboxItem(offerId);
  const { mutate, isPending } = useItemChange(offerId);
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
          onClick={() => mutate({ needsReply: false })}
        >
          No reply needed
        </Button>
      )}
    </Stack>
  );
}
