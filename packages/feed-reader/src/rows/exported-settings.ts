import { LIMITS, TITLE_STATUSES, toCents } from '@forecourt/contracts';
import { normalizeHeading } from '../columns/heading';
import type { Cells, ExportedSettings } from '../core/types';
import { parseNumber } from '../values/number';

/** Returns a reader of the columns that only our own export has. */
export function exportedSettingsReader(headings: Cells) {
  const names = headings.map(normalizeHeading);
  return (cells: Cells): ExportedSettings => {
    const textOf = (name: string) => cells[names.indexOf(name)]?.toLowerCase() ?? '';
    const priceMax = parseNumber(textOf('highestprice'));
    return {
      // A word that we did not write hides the vehicle, which is the safer mistake.
      enabled: ['', 'yes', 'true', '1'].includes(textOf('enabled')),
      titleStatus: TITLE_STATUSES.find((status) => status === textOf('titlestatus')) ?? null,
      priceMaxCents: priceMax && priceMax <= LIMITS.amount ? toCents(priceMax) : null,
    };
  };
}
