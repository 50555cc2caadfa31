import type { VehicleRow } from '@forecourt/contracts';
import { Alert } from '@mui/material';
import { formatDay } from '../../shared/format';

export function LeftFeedNotice({ vehicle: { leftFeedAt, isImported } }: { vehicle: VehicleRow }) {
  if (!leftFeedAt) return null;
  const absence = isImported ? 'was missing from an inventory file' : 'left your feed';
  return (
    <Alert severity="warning" role="status">
      <strong>
        This car {absence} on {formatDay(leftFeedAt)}.
      </strong>{' '}
      It was not archived, because you have accepted an offer on it. Close that deal if it is sold,
      or tell the buyer if it went to someone else.
    </Alert>
  );
}
