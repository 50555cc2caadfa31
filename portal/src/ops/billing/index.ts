import Icon from '@mui/icons-material/CreditCardOutlined';
import type { ResourceProps } from 'react-admin';
import { lazyScreen } from '../../shared/ui/lazy-screen';

export const billing: ResourceProps = {
  name: 'billing',
  icon: Icon,
  options: { label: 'Billing' },
  list: lazyScreen(() => import('./BillingPage')),
};
