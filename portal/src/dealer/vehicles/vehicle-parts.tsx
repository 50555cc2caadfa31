import type { HiddenReason, VehicleRow } from '@forecourt/contracts';
import { Badge } from '../../shared/ui/Badge';
import { Notice } from '../../shared/ui/Notice';
import { SELLING_BADGES } from '../../shared/vehicle/selling-status';

export const MISSING_VEHICLE = (
  <Notice title="This vehicle is not in your inventory">
    It may have been removed, or belong to another dealership.
  </Notice>
);

/** A deal on the vehicle matters more to the dealer than whether buyers can see it. */
export function VehicleStatus({ vehicle }: { vehicle: VehicleRow }) {
  const { sellingStatus, archived, enabled, takedown } = vehicle;
  if (takedown && sellingStatus !== 'sold') return <Badge tone="danger" label="Taken down" />;
  if (sellingStatus === 'available' && (archived || !enabled)) {
    return <Badge tone="neutral" label={archived ? 'Archived' : 'Disabled'} />;
  }
  return <Badge {...SELLING_BADGES[sellingStatus]} />;
}

const HIDDEN: Record<HiddenReason | 'leftFeed' | 'leftImport', { reason: string; remedy: string }> =
  {
    // Also after a feed has been removed, when its vehicles count as imported.
    leftImport: {
      reason: 'it was missing from an inventory file',
      remedy: 'It comes back when an imported file lists it again, or when it is restored.',
    },
    archived: {
      reason: 'it was deleted',
      remedy: 'It is kept in the archive, and can be restored.',
    },
    leftFeed: {
      reason: 'it left your feed',
      remedy: 'It comes back when the feed lists it again, or when it is restored.',
    },
    sold: {
      reason: 'it is sold',
      remedy: 'If the sale fell through or you bought it back, it can be relisted.',
    },
    pending: { reason: 'it is held for a buyer', remedy: 'An offer on it has been accepted.' },
    disabled: { reason: 'it is disabled', remedy: 'It shows again as soon as it is enabled.' },
    dealership: {
      reason: 'your dealership is not listed',
      remedy: 'Its cars show once it is approved and its subscription is paid.',
    },
  };

/** Why buyers do not find the vehicle in the storefront, or null if they do. */
export function whyHidden({ hiddenBecause, archivedBy, isImported, takedown }: VehicleRow) {
  if (takedown) {
    return {
      reason: 'the marketplace operator took it down',
      remedy: `Only they can allow it again. Their reason: ${takedown.reason}`,
    };
  }
  if (hiddenBecause === 'archived' && archivedBy === 'feed') {
    return isImported ? HIDDEN.leftImport : HIDDEN.leftFeed;
  }
  return hiddenBecause && HIDDEN[hiddenBecause];
}
