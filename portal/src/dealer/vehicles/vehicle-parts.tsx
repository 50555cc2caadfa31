import type { Vehicle } from '@forecourt/contracts';
import { joinFacts } from '../../shared/format';
import { Badge } from '../../shared/ui/Badge';
import { SELLING_BADGES } from '../../shared/vehicle/selling-status';

export function identifiersOf({ vin, stockNumber }: Vehicle): string {
  return joinFacts(stockNumber && `Stock ${stockNumber}`, vin);
}

/** A deal on the car matters more to the dealer than whether buyers can see it. */
export function VehicleStatus({ vehicle }: { vehicle: Vehicle }) {
  const { sellingStatus, archived, enabled } = vehicle;
  if (sellingStatus === 'available' && (archived || !enabled)) {
    return <Badge tone="neutral" label={archived ? 'Archived' : 'Disabled'} />;
  }
  return <Badge {...SELLING_BADGES[sellingStatus]} />;
}
