import { styled } from '@mui/material';

/** Short fields, two abreast even on a phone. One with the class `wide` takes a whole row. */
export const FieldPairs = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: '12px',
  '& > .wide': { gridColumn: '1 / -1' },
});
