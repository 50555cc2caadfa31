const PAINTS: Record<string, string> = {
  Black: '#23262d',
  Blue: '#1c62c9',
  Bronze: '#8f6642',
  Burgundy: '#7a1a30',
  Gray: '#666e79',
  Green: '#2c6249',
  Navy: '#1e3664',
  Orange: '#ec6a17',
  Red: '#cc1a25',
  Sand: '#c4ad85',
  Silver: '#b4bcc6',
  Teal: '#1a8291',
  White: '#eef1f4',
  Yellow: '#f5bf17',
};

export function paintOf(exterior: string): string {
  const paint = PAINTS[exterior];
  if (!paint) throw new Error(`There is no demo paint called ${exterior}`);
  return paint;
}
