import { Box } from '@mui/material';
import { use } from 'react';
import { TitleCount } from '../../shared/ui/PageTitle';

const MAX_SHOWN = 99;

/** How many offers wait for an answer. Nothing while none does. */
export function WaitingCount({ sx }: { sx: object }) {
  const count = use(TitleCount);
  if (count === 0) return null;
  return (
    <Box
      component="span"
      role="img"
      aria-label={`${count} waiting`}
      sx={{
        minWidth: 20,
        px: 0.75,
        borderRadius: 99,
        bgcolor: 'var(--accent)',
        color: 'var(--night)',
        fontSize: '0.75rem',
        fontWeight: 700,
        lineHeight: '20px',
        textAlign: 'center',
        whiteSpace: 'nowrap',
        ...sx,
      }}
    >
      {count > MAX_SHOWN ? `${MAX_SHOWN}+` : count}
    </Box>
  );
}
