import type { VehicleRow } from '@forecourt/contracts';
import { joinFacts } from '../../shared/format';

export function identifiersOf({
  vin,
  stockNumber,
}: Pick<VehicleRow, 'vin' | 'stockNumber'>): string {
  return joinFacts(stockNumber && stockNumber !== vin && `Stock ${stockNumber}`, vin);
}
