import { Box, Stack } from '@mui/material';
import { Logo } from '../../shared/ui/Logo';

/** The amber tag is what tells the console from the dealer portal at a glance. */
export function Brand() {
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 1.25 }}>
      <Logo />
      <Box
        component="span"
        className="badge"
        sx={{ '&&': { bgcolor: 'var(--accent)', color: 'var(--night)' } }}
      >
        Operator console
      </Box>
    </Stack>
  );
}
