import { TEXTS } from '@forecourt/contracts';
import Sync from '@mui/icons-material/SyncRounded';
import { Button, CircularProgress } from '@mui/material';
import { use } from 'react';
import { useCanAccess } from 'react-admin';
import { SyncContext } from './sync-context';

export function SyncButton() {
  const { isSyncing, openModal } = use(SyncContext);
  const { canAccess } = useCanAccess({ resource: 'feed-runs', action: 'list' });
  if (!canAccess) return null;

  const icon = isSyncing ? <CircularProgress size={20} color="inherit" aria-hidden /> : <Sync />;
  return (
    <Button variant="outlined" startIcon={icon} aria-haspopup="dialog" onClick={openModal}>
      {TEXTS.sync.button}
    </Button>
  );
}
