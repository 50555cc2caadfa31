import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { GUTTER } from '../../backoffice/Section';

interface Props {
  title: string;
  note: string;
  children: ReactNode;
}

/** Something found in a file, and beside it what it stands for. */
export function ChoiceRow({ title, note, children }: Props) {
  return (
    <Box
      component="li"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
        alignItems: 'center',
        gap: 1.5,
        px: GUTTER,
        py: 1,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <div>
        <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>{title}</Typography>
        <Typography noWrap title={note} color="textSecondary" sx={{ fontSize: '0.8125rem' }}>
          {note}
        </Typography>
      </div>
      <div>{children}</div>
    </Box>
  );
}
