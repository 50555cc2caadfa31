import { Resource } from 'react-admin';
import { notFoundRoute, screenRoute } from '../components/routes';

export const feedRuns = (
  <Resource name="feed-runs">
    {screenRoute('', { action: 'list' }, () => import('./ImportPage'))}
    {screenRoute('runs/:id', { action: 'show' }, () => import('./show/FeedRunShow'))}
    {notFoundRoute}
  </Resource>
);
