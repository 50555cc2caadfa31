import { vinCheckDigit } from '@forecourt/contracts';

const YEAR_CODES_FROM_2010 = 'ABCDEFGHJKLMNPRSTVWXY';

/** A VIN that passes validation, yet that nobody could take for a real car's. */
export function demoVin(year: number, serial: number): string {
  const prefix = 'DEM0CARS';
  const suffix = `${YEAR_CODES_FROM_2010.charAt(year - 2010)}F${String(serial).padStart(6, '0')}`;
  return prefix + vinCheckDigit(`${prefix}0${suffix}`) + suffix;
}
