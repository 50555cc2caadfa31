import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { stickyFooter } from '../../../backoffice/ui/sticky-footer';

export function DecisionBar({ note, children }: { note: string; children: ReactNode }) {
  return (
    <Box className="spread" sx={stickyFooter}>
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
