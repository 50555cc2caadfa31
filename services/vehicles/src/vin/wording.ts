// Sources write in capitals and in officialese. These make a value fit to pre-fill a form.

const UNKNOWN = /^(no data|not applicable|not available|n\/a|unknown|other|null)?$/i;

// Those that the rule of `inMixedCase` would get wrong.
const MAKES = ['DeLorean', 'Geo', 'INEOS', 'Kia', 'McLaren', 'MINI', 'Ram', 'smart', 'VinFast'];

const capitalized = (word: string) => word.charAt(0) + word.slice(1).toLowerCase();

/** A source's value as text, or null for each way of saying "unknown". */
export function known(value: unknown): string | null {
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const text = String(value).replace(/\s+/g, ' ').trim();
  return UNKNOWN.test(text) ? null : text;
}

/** "GRAND CHEROKEE" becomes "Grand Cherokee". Short words and codes stay: "CR-V", "RAV4", "XLT". */
export function inMixedCase(text: string | null): string | null {
  if (!text || /[a-z]/.test(text)) return text;
  return text.replace(/\b[A-Z]{4,}\b/g, (word) =>
    /[AEIOUY]/.test(word) ? capitalized(word) : word,
  );
}

export function makeName(text: string | null): string | null {
  return MAKES.find((make) => make.toUpperCase() === text?.toUpperCase()) ?? inMixedCase(text);
}

/** "UNITED STATES (USA)" becomes "United States". */
export function countryName(text: string | null): string | null {
  if (!text) return null;
  return withoutAsides(text)
    .replace(/\b(?!USA\b|UK\b)[A-Z]+\b/g, capitalized)
    .replace(' And ', ' and ');
}

export const withoutAsides = (text: string) => text.replace(/ ?[([][^)\]]*[)\]]/g, '');

export const modelYear = (text: string | null) =>
  text && /^(19|20)\d\d$/.test(text) ? text : null;
