import { TEXTS, type OtherBusiness, type VerificationStatus } from '@forecourt/contracts';
import ExpandMore from '@mui/icons-material/ExpandMoreRounded';
import Swap from '@mui/icons-material/SwapHorizRounded';
import { ButtonBase, Collapse, Typography } from '@mui/material';
import { useId, useState } from 'react';
import { useCanAccess, useNotify } from 'react-admin';
import { NavLink } from 'react-router-dom';
import { navItem } from '../../backoffice/ui/dark-surface';
import { Badge, type BadgeProps } from '../../shared/ui/Badge';
import { useAction } from '../components/useAction';
import { paths } from '../paths';
import { useDealerProvider } from '../providers/data-provider';
import { useCurrentUser } from '../session/current-user';
import { leaveIfConfirmed } from '../session/unsaved-work';
import { enterDealership, SwitchingOverlay } from './switch-dealership';

const BADGES: Partial<Record<VerificationStatus, BadgeProps>> = {
  pending: { tone: 'warning', label: 'Pending' },
  rejected: { tone: 'danger', label: 'Rejected' },
  blocked: { tone: 'danger', label: 'Blocked' },
};

export function DealershipSwitcher({ onFollow }: { onFollow?: () => void }) {
  const dataProvider = useDealerProvider();
  const { accountType, businesses, delegate } = useCurrentUser();
  const isGroup = accountType === 'corporate';
  const { canAccess } = useCanAccess({ resource: 'dealerships', action: 'create' });
  const canAdd = isGroup && canAccess;
  const [isExpanded, setExpanded] = useState(true);
  const listId = useId();
  const notify = useNotify();
  const switching = useAction({
    mutationFn: ({ _id }: OtherBusiness) =>
      dataProvider.switchDealership(_id).then(enterDealership),
    onSuccess: () => notify(TEXTS.shell.switched, { type: 'success' }),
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
        {businesses.map((dealership) => {
          const badge = BADGES[dealership.verificationStatus];
          return (
            <ButtonBase
              key={dealership._id}
              sx={{ ...navItem, flexWrap: 'wrap', rowGap: 0.5 }}
              onClick={() => void leaveIfConfirmed(() => switching.mutate(dealership))}
            >
              {dealership.dealershipName} {badge && <Badge {...badge} />}
            </ButtonBase>
          );
        })}
        {businesses.length === 0 && !canAdd && (
          <Typography variant="body2" sx={{ p: 1.5, color: 'var(--on-night)' }}>
            This is your only dealership.
          </Typography>
        )}
        {canAdd && (
          <ButtonBase component={NavLink} to={paths.addDealership} sx={navItem} onClick={onFollow}>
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
