import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Labeled values in as many columns as fit. Those that are null are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
        gap: '10px 20px',
        fontSize: '0.875rem',
        overflowWrap: 'anywhere',
        '& dt': { color: 'text.secondary', fontSize: '0.75rem' },
      }}
    >
      {Object.entries(facts).map(
        ([label, value]) =>
          value !== null && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </Box>
  );
}
