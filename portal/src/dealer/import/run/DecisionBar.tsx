import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { FOOT_BAR } from '../../../backoffice/ui/foot-bar';

export function DecisionBar({ note, children }: { note: string; children: ReactNode }) {
  return (
    <Box className="spread" sx={FOOT_BAR}>
      <Typography role="status" variant="body2" color="textSecondary">
        {note}
      </Typography>
      <Stack
        direction="row"
        sx={{ gap: 1, width: { xs: 1, sm: 'auto' }, '& > :last-child': { flex: 'auto' } }}
      >
        {children}
      </Stack>
    </Box>
  );
}
