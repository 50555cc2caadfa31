import { Button, LinearProgress, Stack } from '@mui/material';

export function BulkProgress({ percent, stop }: { percent: number | null; stop: () => void }) {
  if (percent === null) return null;
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 1, width: '100%' }}>
      <LinearProgress
        aria-label="Changing vehicles"
        variant={percent > 0 ? 'determinate' : 'indeterminate'}
        value={percent}
        sx={{ flex: 1 }}
      />
      <Button color="inherit" size="small" onClick={stop}>
        Stop
      </Button>
    </Stack>
  );
}
