import {
  odometerIn,
  TEXTS,
  LOCALE,
  formatCount,
  formatMoney,
  formatNumber,
  type Odometer,
} from '@forecourt/contracts';

const SECONDS_IN = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export { formatMoney };

export function formatPrice({ price, currency }: { price: number | null; currency: string }) {
  return price ? formatMoney({ amount: price, currency }) : TEXTS.vehicle.noPrice;
}

export function formatMiles(odometer: Odometer | null): string | null {
  return odometer && `${formatNumber(odometerIn('mi', odometer))} mi`;
}

export function formatVehicleAge(year: number | null, today = new Date()): string {
  if (year === null) return TEXTS.vehicle.noAge;
  // Next year's models go on sale this year.
  return formatCount(Math.max(0, today.getFullYear() - year), 'year');
}

export function formatTimeAgo(time: string, now: number): string {
  const seconds = (now - Date.parse(time)) / 1000;
  const largest = SECONDS_IN.find(([, length]) => seconds >= length);
  if (!largest) return 'just now';
  const [unit, length] = largest;
  return `${formatCount(Math.floor(seconds / length), unit)} ago`;
}

export function formatMoment(time: string): string {
  return new Date(time).toLocaleString(LOCALE, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
}

/** Follows "Listed". Less than a whole day ago may still be yesterday. */
export function formatTimeListed(
  { daysListed, listedAt }: { daysListed: number; listedAt: string },
  now = new Date(),
): string {
  if (daysListed > 0) return formatCount(daysListed, 'day');
  return new Date(listedAt).getDate() === now.getDate() ? 'today' : 'yesterday';
}

export function formatDay(time: string): string {
  return new Date(time).toLocaleDateString(LOCALE, { dateStyle: 'medium' });
}

// Separators must group thousands: "12,50" and "12.500" mean different sums in different countries.
const FIGURE = /^(-?)\$?\s*(\d+|\d{1,3}(?:[,\s]\d{3})+)(?:\.(\d+))?$/;

/** Reads a figure as people type it, such as `$12,500`. What would take a guess is null. */
export function parseFigure(text: string, decimals = 2): number | null {
  const [, sign, whole, fraction = ''] = FIGURE.exec(text.trim()) ?? [];
  if (whole === undefined || fraction.length > decimals) return null;
  const size = Number(`${whole.replace(/\D/g, '')}.${fraction}`);
  return sign && size > 0 ? -size : size;
}

/** Joins the facts that are known. */
export function joinFacts(...facts: (string | null | false)[]): string {
  return facts.filter(Boolean).join(' · ');
}

/** Groups a North American number. Others stay as they were given. */
export function formatPhone(phoneNumber: string): string {
  return phoneNumber.replace(/^\+1(\d{3})(\d{3})(\d{4})$/, '+1 ($1) $2-$3');
}

export function telephoneLink(phoneNumber: string): string {
  return `tel:${phoneNumber.replace(/[^+\d]/g, '')}`;
}
