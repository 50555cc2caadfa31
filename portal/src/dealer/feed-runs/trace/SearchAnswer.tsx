import { Alert, AlertTitle } from '@mui/material';
import { Findings } from './Findings';
import { useTrace } from './useTrace';

/** An extra to the vehicle list's search, so it is silent if it fails or nothing was ever imported. */
export default function SearchAnswer({ identifier }: { identifier: string }) {
  const trace = useTrace(identifier).data;
  if (!trace?.run) return null;
  return (
    <Alert severity="info" role="region" aria-label="What the last run did" sx={{ m: 2 }}>
      <AlertTitle>What the last run did with {identifier}</AlertTitle>
      <Findings trace={trace} />
    </Alert>
  );
}
