import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** Stays in reach at the foot of the screen, however long the preview is. */
export function DecisionBar({ note, children }: { note: string; children: ReactNode }) {
  return (
    <Box
      className="spread"
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 2,
        mx: { xs: -2, md: 0 },
        px: { xs: 2, md: 0 },
        py: 1.5,
        borderTop: 1,
        borderColor: 'divider',
        bgcolor: 'background.default',
      }}
    >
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
