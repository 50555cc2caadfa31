import { Resource } from 'react-admin';
import { notFoundRoute, screenRoute } from '../components/routes';

export const inbox = (
  <Resource name="inbox">
    {screenRoute('', { action: 'list' }, () => import('./InboxList'))}
    {notFoundRoute}
  </Resource>
);
