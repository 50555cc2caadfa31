import Icon from '@mui/icons-material/BalanceRounded';
import type { ResourceProps } from 'react-admin';
import { Route } from 'react-router-dom';
import { lazyScreen } from '../../shared/ui/lazy-screen';

const DisputeShow = lazyScreen(() => import('./DisputeShow'));

export const disputes: ResourceProps = {
  name: 'disputes',
  icon: Icon,
  options: { label: 'Disputes' },
  list: lazyScreen(() => import('./DisputeList')),
  children: <Route path=":id" element={<DisputeShow />} />,
};
