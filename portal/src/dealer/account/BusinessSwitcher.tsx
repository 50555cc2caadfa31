import { TEXTS } from '@forecourt/contracts';
import ExpandMore from '@mui/icons-material/ExpandMoreRounded';
import Swap from '@mui/icons-material/SwapHorizRounded';
import { ButtonBase, CircularProgress, Collapse, Modal, Stack, Typography } from '@mui/material';
import { useId, useState } from 'react';
import { navItem } from '../shell/night-surface';
import { useCurrentUser } from './current-user';
import { useSwitchBusiness } from './useSwitchBusiness';

export function BusinessSwitcher() {
  const { accountType, businesses } = useCurrentUser();
  const [isExpanded, setExpanded] = useState(true);
  const switching = useSwitchBusiness();
  const listId = useId();

  if (accountType !== 'corporate') return null;

  return (
    <div>
      <ButtonBase
        sx={navItem}
        aria-expanded={isExpanded}
        aria-controls={listId}
        onClick={() => setExpanded(!isExpanded)}
      >
        <Swap fontSize="small" />
        Switch business
        <ExpandMore fontSize="small" sx={{ ml: 'auto', rotate: isExpanded ? '180deg' : 'none' }} />
      </ButtonBase>
      <Collapse in={isExpanded} id={listId} sx={{ pl: 4 }}>
        {businesses.map((business) => (
          <ButtonBase key={business._id} sx={navItem} onClick={() => switching.mutate(business)}>
            {business.dealershipName}
          </ButtonBase>
        ))}
        {businesses.length === 0 && (
          <Typography variant="body2" sx={{ p: 1.5, color: 'var(--on-night)' }}>
            This is your only dealership.
          </Typography>
        )}
      </Collapse>
      {switching.isPending && <Overlay dealershipName={switching.variables.dealershipName} />}
    </div>
  );
}

function Overlay({ dealershipName }: { dealershipName: string }) {
  return (
    <Modal open sx={{ display: 'grid', placeItems: 'center', p: 3, backdropFilter: 'blur(8px)' }}>
      <Stack
        role="status"
        spacing={3}
        sx={{ alignItems: 'center', color: 'white', outline: 'none', textAlign: 'center' }}
      >
        <CircularProgress color="inherit" aria-hidden />
        <Typography sx={{ fontSize: 22, fontWeight: 600 }}>
          {TEXTS.shell.switchingTo(dealershipName)}
        </Typography>
      </Stack>
    </Modal>
  );
}
