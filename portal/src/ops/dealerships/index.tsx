import Icon from '@mui/icons-material/StorefrontOutlined';
import type { ResourceProps } from 'react-admin';
import { Route } from 'react-router-dom';
import { lazyScreen } from '../../shared/ui/lazy-screen';

export const QueuePage = lazyScreen(() => import('./QueuePage'));
const DealershipShow = lazyScreen(() => import('./DealershipShow'));

export const dealerships: ResourceProps = {
  name: 'dealerships',
  icon: Icon,
  options: { label: 'Dealerships' },
  list: lazyScreen(() => import('./DealershipList')),
  children: <Route path=":id" element={<DealershipShow />} />,
};
