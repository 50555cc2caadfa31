import type { Vehicle } from '@forecourt/contracts';
import Lock from '@mui/icons-material/LockOutlined';
import { Box, Button, Typography } from '@mui/material';
import { use } from 'react';
import { lockLabel, Locks } from './locks';

/** Says what editing a feed's or an imported vehicle does, and what is locked already. */
export function FeedBanner({ vehicle }: { vehicle: Vehicle }) {
  const { locked, released, setReleased } = use(Locks);
  const kept = locked.filter((field) => !released.includes(field));
  const [origin, run] = vehicle.isImported ? ['an imported file', 'import'] : ['your feed', 'sync'];

  return (
    <Box component="section" aria-label="Locks" className="panel spread" sx={{ py: 1.5 }}>
      <Box sx={{ display: 'flex', flex: '1 1 260px', gap: 1.5 }}>
        <Lock color="action" fontSize="small" sx={{ mt: 0.25 }} />
        <div>
          <p>
            <strong>This car comes from {origin}.</strong> What you change here is locked: no {run}{' '}
            overwrites it until you release it.
          </p>
          <Typography role="status" variant="body2" color="textSecondary">
            {kept.length > 0 && `Locked: ${kept.map(lockLabel).join(', ')}. `}
            {released.length > 0 &&
              `Once you save, the next ${run} sets: ${released.map(lockLabel).join(', ')}.`}
          </Typography>
        </div>
      </Box>
      {locked.length > 1 && (
        <Button
          variant="outlined"
          disabled={!setReleased}
          onClick={() => setReleased?.(kept.length > 0 ? locked : [])}
        >
          {kept.length > 0 ? 'Release all' : 'Keep all'}
        </Button>
      )}
    </Box>
  );
}
