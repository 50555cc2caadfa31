import type { InboxItem } from '@forecourt/contracts';
import Next from '@mui/icons-material/ChevronRightRounded';
import { Button } from '@mui/material';
import { useGetList } from 'react-admin';
import { Link, useLocation } from 'react-router-dom';
import { BackLink } from '../../shared/ui/BackLink';
import type { FromInbox } from '../inbox/InboxRow';
import { BY_PRIORITY } from '../inbox/useInboxSummary';
import { paths } from '../paths';

const LOOK_AHEAD = 20;

/** Above a conversation: the way back, and the way on to whoever waits next. */
export function InboxNav({ vehicleId, offerId }: { vehicleId: string; offerId: string }) {
  const state = useLocation().state as Partial<FromInbox> | null;
  const origin = state?.inbox;
  const { data: waiting = [] } = useGetList<InboxItem>(
    'inbox',
    {
      filter: { ...origin?.filter, waiting: true },
      sort: BY_PRIORITY,
      pagination: { page: 1, perPage: LOOK_AHEAD },
    },
    { onError: () => undefined },
  );
  // The one after this offer rather than the first, so that a dealer can skip an offer.
  const place = waiting.findIndex(({ id }) => id === offerId);
  const next = waiting[place + 1] ?? (place > 0 ? waiting[0] : undefined);

  return (
    <div className="spread" style={{ minHeight: 32 }}>
      {origin ? (
        <BackLink to={paths.inbox + origin.search}>Back to offers</BackLink>
      ) : (
        <BackLink to={paths.vehicle(vehicleId)}>All offers on this vehicle</BackLink>
      )}
      {next && (
        <Button
          component={Link}
          size="small"
          endIcon={<Next />}
          to={paths.chat(next.vehicleId, next.id)}
          state={state}
          sx={{ minHeight: 32 }}
        >
          Next waiting
        </Button>
      )}
    </div>
  );
}
