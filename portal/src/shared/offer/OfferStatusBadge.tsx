import type { Offer, OfferStatus, Side } from '@forecourt/contracts';
import { Badge, type BadgeProps } from '../ui/Badge';

export const OFFER_BADGES: Record<OfferStatus, BadgeProps> = {
  enquiry: { tone: 'warning', label: 'Enquiry' },
  active: { tone: 'warning', label: 'Active' },
  accepted: { tone: 'positive', label: 'Accepted' },
  conflict: { tone: 'danger', label: 'Disputed' },
  closed: { tone: 'strong', label: 'Closed' },
  rejected: { tone: 'neutral', label: 'Rejected' },
  expired: { tone: 'neutral', label: 'Expired' },
  withdrawn: { tone: 'neutral', label: 'Withdrawn' },
  cancelled: { tone: 'neutral', label: 'Cancelled' },
};

interface Props {
  offer: Pick<Offer, 'status' | 'action' | 'suspended'>;
  /** The reader's. */
  side: Side;
}

export function OfferStatusBadge({ offer: { status, action, suspended }, side }: Props) {
  if (suspended) return <Badge tone="neutral" label="On hold" />;
  if (action === null) return <Badge {...OFFER_BADGES[status]} />;
  if (action === side) return <Badge tone="warning" label="Your turn" />;
  return <Badge tone="neutral" label={action === 'buyer' ? 'Buyer’s turn' : 'Dealer’s turn'} />;
}
