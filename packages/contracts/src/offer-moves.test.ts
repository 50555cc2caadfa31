import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OFFER_TRANSITIONS } from './offer-moves';

test('the manual prints the transition table as it is', () => {
  const page = readFileSync(join(__dirname, '../../../docs/offers.md'), 'utf8');
  const printed = {};
  for (const [, ...cells] of page.matchAll(/^\| `(\w+)` +\|(.+)\|(.+)\|(.+)\|$/gm)) {
    const [move, from, by, to] = cells.map((cell) => cell.trim());
    const origins = from.split(', ').map((status) => [status, by.split(', ')]);
    printed[move] = { from: { ...printed[move]?.from, ...Object.fromEntries(origins) }, to };
  }
  expect(printed).toEqual(OFFER_TRANSITIONS);
});
