import type { FeedTrace } from '@forecourt/contracts';
import { Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatMoment } from '../../../shared/format';
import { paths } from '../../paths';

export function Findings({ trace: { findings, run } }: { trace: FeedTrace }) {
  return (
    <Stack role="status" sx={{ gap: 1, overflowWrap: 'anywhere' }}>
      {findings.map(({ message, vehicleId }, index) => (
        <p key={index}>
          {message} {vehicleId && <Link to={paths.vehicle(vehicleId)}>Open the car</Link>}
        </p>
      ))}
      {run && (
        <Typography variant="body2" color="textSecondary">
          From <Link to={paths.feedRun(run.id)}>the run of {formatMoment(run.createdAt)}</Link>.
        </Typography>
      )}
    </Stack>
  );
}
