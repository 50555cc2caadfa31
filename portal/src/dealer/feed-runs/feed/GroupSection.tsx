import type { FeedRun, FeedSettings } from '@forecourt/contracts';
import { useGetList } from 'react-admin';
import { NEWEST_FIRST } from '../../../backoffice/lists/RecordList';
import { DealerRoutes, needsRoutes } from './DealerRoutes';

/** A run that failed or found the feed unchanged saw no dealer ids, so look back a while. */
const RECENT_RUNS = { pagination: { page: 1, perPage: 25 }, sort: NEWEST_FIRST };

export function GroupSection({ feed }: { feed: FeedSettings }) {
  const runs = useGetList<FeedRun>('feed-runs', RECENT_RUNS).data;
  if (!runs || feed.suppliedBy) return null;
  const dealers = runs.find((run) => run.dealers.length > 0)?.dealers ?? [];
  const isGroup = feed.routable.length > 1;
  return (isGroup || needsRoutes(feed, dealers)) && <DealerRoutes feed={feed} dealers={dealers} />;
}
