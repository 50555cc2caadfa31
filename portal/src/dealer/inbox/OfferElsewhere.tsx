import { TEXTS, type InboxItem } from '@forecourt/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useNotify } from 'react-admin';
import { useLocation } from 'react-router-dom';
import { Loaded } from '../../shared/ui/Loaded';
import { Failure, Notice } from '../../shared/ui/Notice';
import { switchBusiness } from '../account/actions';
import { useCurrentUser } from '../account/current-user';
import { enterDealership, SwitchingOverlay } from '../account/Switching';
import type { FromInbox } from './InboxNav';
import { useInboxItem } from './useInboxItem';

interface Props {
  offerId: string;
  /** Shown when none of the person's dealerships has the offer. */
  children: ReactNode;
}

/** For an offer that this dealership does not have: leads to the one that does. */
export function OfferElsewhere({ offerId, children }: Props) {
  const { businessId } = useCurrentUser();
  return (
    <Loaded query={useInboxItem(offerId)} subject="offer" missing={children}>
      {(item) =>
        item.businessId === businessId ? children : <AskToSwitch key={item.id} item={item} />
      }
    </Loaded>
  );
}

/** The inbox says whose offer each is. A link in a mail does not, and opens beside other work. */
function AskToSwitch({ item }: { item: InboxItem }) {
  const state = useLocation().state as Partial<FromInbox> | null;
  const [isWanted, setWanted] = useState(state?.inbox !== undefined);
  if (isWanted) return <SwitchTo item={item} />;

  const action = (
    <Button variant="contained" onClick={() => setWanted(true)}>
      Switch to {item.dealershipName}
    </Button>
  );
  return (
    <Notice title={`This offer was made to ${item.dealershipName}`} action={action}>
      Your other tabs will switch too, so save any work in them first.
    </Notice>
  );
}

function SwitchTo({ item: { businessId, dealershipName } }: { item: InboxItem }) {
  const { pathname } = useLocation();
  const notify = useNotify();
  const { mutate, error } = useMutation({
    mutationFn: async () => enterDealership(await switchBusiness(businessId), pathname),
    onSuccess: () => notify(TEXTS.shell.switched, { type: 'success' }),
  });
  useEffect(() => mutate(), [mutate]);

  if (!error) return <SwitchingOverlay dealershipName={dealershipName} />;
  return (
    <Failure
      title={`We could not switch to ${dealershipName}`}
      reason={error.message}
      onRetry={mutate}
    />
  );
}
