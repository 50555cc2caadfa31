import Icon from '@mui/icons-material/HistoryRounded';
import type { ResourceProps } from 'react-admin';
import { lazyScreen } from '../../shared/ui/lazy-screen';

export const audit: ResourceProps = {
  name: 'audit',
  icon: Icon,
  options: { label: 'Audit log' },
  list: lazyScreen(() => import('./AuditList')),
};
