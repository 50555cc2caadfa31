import type { LockableField } from '@forecourt/contracts';
import LockOpen from '@mui/icons-material/LockOpenRounded';
import Lock from '@mui/icons-material/LockRounded';
import { Box } from '@mui/material';
import { use } from 'react';
import { lockLabel, Locks } from './locks';

/** Stands under a field that is locked against the feed. */
export function LockNote({ field }: { field: LockableField }) {
  const { released, setReleased } = use(Locks);
  const isReleased = released.includes(field);
  const toggled = isReleased ? released.filter((other) => other !== field) : [...released, field];
  const Icon = isReleased ? LockOpen : Lock;
  const action = isReleased ? 'Keep' : 'Release';
  const state = field === 'pictures' ? PHOTO_STATES : STATES;

  return (
    <Box
      component="span"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        columnGap: 0.5,
        color: isReleased ? 'text.secondary' : 'warning.main',
      }}
    >
      <Icon sx={{ fontSize: 14 }} />
      {isReleased ? state.released : state.locked}{' '}
      <button
        type="button"
        className="link"
        aria-label={`${action} ${lockLabel(field)}`}
        disabled={!setReleased}
        onClick={() => setReleased?.(toggled)}
      >
        {action}
      </button>
    </Box>
  );
}

const STATES = { locked: 'Locked.', released: 'Released on save.' };
const PHOTO_STATES = {
  locked: 'The photos are locked.',
  released: "Released on save. The next file's photos will replace these, your own too.",
};
