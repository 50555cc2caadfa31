import { Box, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { GUTTER } from '../../backoffice/ui/Section';

/** Where a name such as "pricing.sale_price" is best broken. */
const AFTER_SEPARATOR = /(?<=[._])/;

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
        <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
          {title.split(AFTER_SEPARATOR).map((part, index) => (
            <Fragment key={index}>
              {part}
              <wbr />
            </Fragment>
          ))}
        </Typography>
        <Typography noWrap title={note} color="textSecondary" sx={{ fontSize: '0.8125rem' }}>
          {note}
        </Typography>
      </div>
      <div>{children}</div>
    </Box>
  );
}
