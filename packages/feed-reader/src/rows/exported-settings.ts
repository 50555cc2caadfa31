import { LIMITS, TITLE_STATUSES, toCents } from '@forecourt/contracts';
import { squash } from '../columns/heading';
import type { Cells, ExportedSettings } from '../types';
import { parseNumber } from '../values/number';

/** Answers a function that reads what only our own export says of a vehicle. */
export function exportedSettingsReader(headings: Cells) {
  const names = headings.map(squash);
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
