import { TEXTS, type OtherBusiness, type VerificationStatus } from '@forecourt/contracts';
import ExpandMore from '@mui/icons-material/ExpandMoreRounded';
import Swap from '@mui/icons-material/SwapHorizRounded';
import { ButtonBase, Collapse, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { useNotify } from 'react-admin';
import { NavLink } from 'react-router-dom';
import { Badge, type BadgeProps } from '../../shared/ui/Badge';
import { paths } from '../paths';
import { navItem } from '../../backoffice/ui/dark-surface';
import { switchBusiness } from './actions';
import { useCanTrade, useCurrentUser } from './current-user';
import { enterDealership, SwitchingOverlay } from './Switching';
import { whenFreeToLeave } from './unsaved-work';

const MARKS: Partial<Record<VerificationStatus, BadgeProps>> = {
  pending: { tone: 'warning', label: 'Pending' },
  rejected: { tone: 'danger', label: 'Rejected' },
  blocked: { tone: 'danger', label: 'Blocked' },
};

export function BusinessSwitcher({ onFollow }: { onFollow?: () => void }) {
  const { accountType, businesses, delegate } = useCurrentUser();
  const isGroup = accountType === 'corporate';
  const canAdd = useCanTrade('dealerships') && isGroup;
  const [isExpanded, setExpanded] = useState(true);
  const listId = useId();
  const notify = useNotify();
  const switching = useMutation({
    mutationFn: ({ _id }: OtherBusiness) => switchBusiness(_id).then(enterDealership),
    onSuccess: () => notify(TEXTS.shell.switched, { type: 'success' }),
    onError: (error) => notify(error.message, { type: 'error' }),
  });

  if (delegate || (!isGroup && businesses.length === 0)) return null;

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
        {businesses.map((business) => {
          const mark = MARKS[business.verificationStatus];
          return (
            <ButtonBase
              key={business._id}
              sx={{ ...navItem, flexWrap: 'wrap', rowGap: 0.5 }}
              onClick={() => void whenFreeToLeave(() => switching.mutate(business))}
            >
              {business.dealershipName} {mark && <Badge {...mark} />}
            </ButtonBase>
          );
        })}
        {businesses.length === 0 && !canAdd && (
          <Typography variant="body2" sx={{ p: 1.5, color: 'var(--on-night)' }}>
            This is your only dealership.
          </Typography>
        )}
        {canAdd && (
          <ButtonBase component={NavLink} to={paths.addBusiness} sx={navItem} onClick={onFollow}>
            {TEXTS.shell.addBusiness}
          </ButtonBase>
        )}
      </Collapse>
      {switching.isPending && (
        <SwitchingOverlay dealershipName={switching.variables.dealershipName} />
      )}
    </div>
  );
}
