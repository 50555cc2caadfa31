import type { InboxItem } from '@forecourt/contracts';
import Next from '@mui/icons-material/ChevronRightRounded';
import { Button } from '@mui/material';
import { useGetList } from 'react-admin';
import { Link, useLocation } from 'react-router-dom';
import { BackLink } from '../../shared/ui/BackLink';
import { paths } from '../paths';
import { BY_PRIORITY } from './actions';

const LOOK_AHEAD = 20;

/** What a row hands to its conversation, which then keeps to the same part of the inbox. */
export interface FromInbox {
  inbox: { search: string; filter: object };
}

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
  // Going on from this one's place lets a dealer pass over what they cannot answer yet.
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
