import { Notice } from '../../../shared/ui/Notice';
import { useCan } from '../../account/current-user';
import { useIsGated } from '../useIsGated';
import { BlockedBuyers } from './BlockedBuyers';
import { DealershipRules } from './DealershipRules';

export default function OfferSettings() {
  const canChange = useCan('details');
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
      {canChange && <BlockedBuyers />}
    </div>
  );
}
