import { CanAccess, useCanAccess } from 'react-admin';
import { Notice } from '../../../shared/ui/Notice';
import { useIsGated } from '../../session/current-user';
import { BlockedBuyers } from './BlockedBuyers';
import { DealershipRules } from './DealershipRules';

export default function OfferSettings() {
  const { canAccess: canChange = false } = useCanAccess({
    resource: 'offer-rules',
    action: 'edit',
  });
  if (useIsGated()) {
    return (
      <Notice title="Offer rules are not available">
        You can set them while this dealership is open for trade.
      </Notice>
    );
  }
  return (
    <div className="stack">
      <DealershipRules canChange={canChange} />
      <CanAccess resource="blocked-buyers" action="list">
        <BlockedBuyers />
      </CanAccess>
    </div>
  );
}
