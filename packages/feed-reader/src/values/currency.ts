const CODES = new Set(Intl.supportedValuesOf('currency'));

const SIGNS = new Map([
  ['€', 'EUR'],
  ['EURO', 'EUR'],
  ['EUROS', 'EUR'],
  ['£', 'GBP'],
  ['FR.', 'CHF'],
  ['ZŁ', 'PLN'],
  ['US$', 'USD'],
  ['$US', 'USD'],
  ['C$', 'CAD'],
  ['CA$', 'CAD'],
  ['$CA', 'CAD'],
  ['CDN', 'CAD'],
  ['A$', 'AUD'],
  ['AU$', 'AUD'],
  ['NZ$', 'NZD'],
  ['MX$', 'MXN'],
  ['R$', 'BRL'],
  ['₹', 'INR'],
]);

const localSigns = new Map<string, string>();

export function isCurrencyCode(code: string): boolean {
  return CODES.has(code);
}

/**
 * The currency that a code or sign names, or null. A sign that many share, such as $ or kr, counts
 * only when it is the sign of the currency expected.
 */
export function parseCurrency(written: string, expected: string): string | null {
  const text = written.replace(/\s/g, '').toUpperCase();
  if (text === '' || text === localSign(expected)) return expected;
  const bare = text.replace(/[$€£]/g, '');
  return SIGNS.get(text) ?? SIGNS.get(bare) ?? (CODES.has(bare) ? bare : null);
}

function localSign(currency: string): string {
  let sign = localSigns.get(currency);
  if (sign === undefined) {
    const format = { style: 'currency', currency, currencyDisplay: 'narrowSymbol' } as const;
    const parts = CODES.has(currency) ? new Intl.NumberFormat('en', format).formatToParts(1) : [];
    sign = parts.find(({ type }) => type === 'currency')?.value.toUpperCase() ?? currency;
    localSigns.set(currency, sign);
  }
  return sign;
}
