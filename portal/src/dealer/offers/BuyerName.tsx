import type { Offer } from '@forecourt/contracts';
import { Stack, Typography } from '@mui/material';
import { PersonAvatar } from '../../backoffice/ui/PersonAvatar';

export function BuyerName({ buyer }: Pick<Offer, 'buyer'>) {
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 1.25 }}>
      <PersonAvatar fullName={buyer.fullName} />
      <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>{buyer.fullName}</Typography>
    </Stack>
  );
}
