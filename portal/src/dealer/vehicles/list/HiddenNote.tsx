import type { VehicleRow } from '@forecourt/contracts';
import { Typography } from '@mui/material';
import { whyHidden } from '../vehicle-parts';

export function HiddenNote({ vehicle }: { vehicle: VehicleRow }) {
  const hidden = whyHidden(vehicle);
  if (!hidden) return null;
  return (
    <Typography sx={{ color: 'warning.main', fontSize: '0.75rem' }}>
      Hidden from buyers: {hidden.reason}
      {vehicle.leftFeedAt && (
        <strong style={{ display: 'block' }}>
          {vehicle.isImported ? 'Missing from an imported file' : 'No longer in your feed'}
        </strong>
      )}
    </Typography>
  );
}
