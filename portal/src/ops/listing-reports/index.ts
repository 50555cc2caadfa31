import Icon from '@mui/icons-material/FlagOutlined';
import type { ResourceProps } from 'react-admin';
import { lazyScreen } from '../../shared/ui/lazy-screen';

export const listingReports: ResourceProps = {
  name: 'reports',
  icon: Icon,
  options: { label: 'Reports' },
  list: lazyScreen(() => import('./ReportList')),
};
