import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Fields in two columns where there is room, and in one where there is not. */
export function FieldGrid({ children }: { children: ReactNode }) {
  const column = 'minmax(min(100%, max(270px, 40%)), 1fr)';
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: `repeat(auto-fill, ${column})`,
        gap: '12px 16px',
        alignItems: 'start',
      }}
    >
      {children}
    </Box>
  );
}
