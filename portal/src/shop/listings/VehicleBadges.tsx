import type { ListingRow } from '@forecourt/contracts';
import { Badge } from '../../shared/ui/Badge';
import { CONDITION_LABELS, TITLE_STATUS_LABELS } from '../../shared/vehicle/labels';

/** What a buyer should know before looking at the price. */
export function VehicleBadges({ listing }: { listing: ListingRow }) {
  const { condition, titleStatus } = listing;
  if (!condition && !titleStatus) return null;
  return (
    <p className="listing-badges">
      {condition && <Badge tone="neutral" label={CONDITION_LABELS[condition]} />}
      {titleStatus && (
        <Badge
          tone={titleStatus === 'clean' ? 'positive' : 'warning'}
          label={`${TITLE_STATUS_LABELS[titleStatus]} title`}
        />
      )}
    </p>
  );
}
