import Icon from '@mui/icons-material/GavelRounded';
import type { ResourceProps } from 'react-admin';
import { lazyScreen } from '../../shared/ui/lazy-screen';

export const auctions: ResourceProps = {
  name: 'auctions',
  icon: Icon,
  options: { label: 'Auctions' },
  list: lazyScreen(() => import('./AuctionList')),
};
