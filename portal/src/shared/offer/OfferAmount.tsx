import type { Offer, OfferStatus } from '@forecourt/contracts';
import { formatMoney } from '../format';
import { Badge, type BadgeProps } from '../ui/Badge';
import { TimeAgo } from '../ui/TimeAgo';
import { compareWithAsking } from './asking-price';
import './offer.css';

const OFFER_BADGES: Record<OfferStatus, BadgeProps> = {
  active: { tone: 'warning', label: 'Active' },
  accepted: { tone: 'positive', label: 'Accepted' },
  rejected: { tone: 'neutral', label: 'Rejected' },
  closed: { tone: 'strong', label: 'Closed' },
};

/** An offer's figure, status, age and distance from the asking price. */
export function OfferAmount({ offer }: { offer: Offer }) {
  return (
    <div className="offer-amount">
      <div className="spread">
        <strong>{formatMoney(offer)}</strong>
        <Badge {...OFFER_BADGES[offer.status]} />
      </div>
      <p className="muted">
        {compareWithAsking(offer)} · <TimeAgo time={offer.createdAt} />
      </p>
    </div>
  );
}
