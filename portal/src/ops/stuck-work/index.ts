import Icon from '@mui/icons-material/SyncProblemRounded';
import type { ResourceProps } from 'react-admin';
import { lazyScreen } from '../../shared/ui/lazy-screen';

export const stuckWork: ResourceProps = {
  name: 'stuck-work',
  icon: Icon,
  options: { label: 'Stuck work' },
  list: lazyScreen(() => import('./StuckWorkList')),
};
