const AFTER_APOSTROPHE = /^'+[=+\-@\t\r＝＋－＠]/;

/** Our CSV files put an apostrophe before text that a spreadsheet would run. This takes it off. */
export function unescapeFormula(text: string): string {
  return AFTER_APOSTROPHE.test(text) ? text.slice(1) : text;
}
