/** A value as every format hands it on: trimmed, with plain line ends and no NUL. */
export function cleanText(text: string): string {
  const withoutNul = text.includes('\0') ? text.replaceAll('\0', '') : text;
  return (text.includes('\r') ? withoutNul.replace(/\r\n?/g, '\n') : withoutNul).trim();
}

/** The text of a value that JSON or a workbook stores as a number. */
export function numberText(stored: string): string {
  if (/^-?\d+$/.test(stored)) return stored;
  const number = Number(Number(stored).toPrecision(15));
  if (Number.isNaN(number)) return stored;
  // Digits are lost by now, and the exponent shows it.
  if (Math.abs(number) >= 1e15) return number.toExponential();
  // The zero keeps 123.456 from being read as thousands.
  return String(number).replace(/\.\d{3}$/, '$&0');
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
