import { LinearProgress } from '@mui/material';
import { useIsFetching, useIsMutating } from '@tanstack/react-query';

/** Shows while the dealer is waiting for something. Background refreshes do not count. */
export function ProgressBar() {
  const loads = useIsFetching({ predicate: ({ state }) => state.data === undefined });
  const saves = useIsMutating();
  if (loads + saves === 0) return null;
  return (
    <LinearProgress
      aria-label="Working"
      sx={{ position: 'absolute', inset: '0 0 auto', height: 3 }}
    />
  );
}
