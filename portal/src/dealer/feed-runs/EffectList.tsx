import { Box } from '@mui/material';

/** What confirming will do. Effects that do not apply are passed as false. */
export function EffectList({ effects }: { effects: (string | false)[] }) {
  return (
    <Box component="ul" sx={{ pl: 2.5, listStyle: 'disc' }}>
      {effects.map((effect) => effect && <li key={effect}>{effect}</li>)}
    </Box>
  );
}
