import { TEXTS, type InboxItem } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useNotify } from 'react-admin';
import { useLocation } from 'react-router-dom';
import { Loaded } from '../../shared/ui/Loaded';
import { Failure } from '../../shared/ui/Notice';
import { switchBusiness } from '../account/actions';
import { useCurrentUser } from '../account/current-user';
import { enterDealership, SwitchingOverlay } from '../account/Switching';
import { useInboxItem } from './useInboxItem';

interface Props {
  offerId: string;
  /** Shown when none of the person's dealerships has the offer. */
  children: ReactNode;
}

/** For an offer that this dealership does not have: switches to the one that does. */
export function OfferElsewhere({ offerId, children }: Props) {
  const { businessId } = useCurrentUser();
  return (
    <Loaded query={useInboxItem(offerId)} subject="offer" missing={children}>
      {(item) => (item.businessId === businessId ? children : <SwitchTo item={item} />)}
    </Loaded>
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
