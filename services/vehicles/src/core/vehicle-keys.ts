import type { VehicleDetails } from '@forecourt/contracts';
import { stockKey, vinKey } from '@forecourt/feed-reader';

export type Identifiable = Pick<VehicleDetails, 'vin' | 'stockNumber' | 'year' | 'make' | 'model'>;

/** Dealers reuse stock numbers, so one names a vehicle only together with what the vehicle is. */
export function describedStockKey({ stockNumber, year, make, model }: Identifiable): string | null {
  if (!stockNumber) return null;
  const described = [year, make, model].join('/').toLowerCase();
  return `${stockKey(stockNumber)}|${described.replace(/[^\p{L}\p{N}/]/gu, '')}`;
}

/** As a file with only these columns would write it. */
export function stockKeyAsSupplied(
  vehicle: Identifiable,
  supplied: readonly string[],
): string | null {
  const shown = <Field extends keyof Identifiable>(field: Field) =>
    supplied.includes(field) ? vehicle[field] : null;
  return describedStockKey({
    ...vehicle,
    year: shown('year'),
    make: shown('make'),
    model: shown('model'),
  });
}

const DESCRIPTION = /\|[^|/]*\/[^|/]*\/[^|]*$/;

/** A row's stock key, then those of its vehicle if that was stored without its year or make. */
export function withPartialKeys(key: string): string[] {
  const start = key.lastIndexOf('|') + 1;
  const [year = '', make = '', ...model] = key.slice(start).split('/');
  const keyWith = (...known: string[]) => key.slice(0, start) + [...known, ...model].join('/');
  return [key, keyWith('', make), keyWith(year, ''), keyWith('', '')];
}

/** The VIN or the stock number that a key was made from. */
export function identifierIn(key: string): Partial<Pick<Identifiable, 'vin' | 'stockNumber'>> {
  const [vin, stock] = [vinKey(''), stockKey('')];
  if (key.startsWith(vin)) return { vin: key.slice(vin.length) };
  return { stockNumber: key.slice(stock.length).replace(DESCRIPTION, '') };
}

/** The keys under which a row names this very vehicle, whether or not the row could be read. */
export function keysNaming(vehicle: Identifiable & { feedKey: string | null }): string[] {
  const { feedKey, vin, stockNumber } = vehicle;
  const keys = [feedKey, vin && vinKey(vin), stockNumber && stockKey(stockNumber)];
  return [...new Set(keys)].filter((key): key is string => Boolean(key));
}
