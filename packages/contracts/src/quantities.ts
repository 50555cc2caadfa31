export const DEFAULT_CURRENCY = 'USD';

export function toCents(amount: number): number;
export function toCents(amount: number | undefined): number | undefined;
export function toCents(amount: number | undefined): number | undefined {
  return amount === undefined ? undefined : Math.round(amount * 100);
}

export function fromCents(cents: number): number;
export function fromCents(cents: number | null): number | null;
export function fromCents(cents: number | null): number | null {
  return cents === null ? null : cents / 100;
}

export const DISTANCE_UNITS = ['mi', 'km'] as const;
export type DistanceUnit = (typeof DISTANCE_UNITS)[number];

export interface Odometer {
  value: number;
  unit: DistanceUnit;
}

const KILOMETRES_PER_MILE = 1.609344;

export function odometerIn(unit: DistanceUnit, odometer: Odometer): number {
  if (odometer.unit === unit) return odometer.value;
  const factor = unit === 'km' ? KILOMETRES_PER_MILE : 1 / KILOMETRES_PER_MILE;
  return Math.round(odometer.value * factor);
}
