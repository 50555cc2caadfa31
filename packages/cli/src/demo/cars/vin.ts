const YEAR_CODES_FROM_2010 = 'ABCDEFGHJKLMNPRSTVWXY';
const POSITION_WEIGHTS = [8, 7, 6, 5, 4, 3, 2, 10, 0, 9, 8, 7, 6, 5, 4, 3, 2];
// A character is worth its position here, modulo ten.
const TRANSLITERATION = '0123456789.ABCDEFGH..JKLMN.P.R..STUVWXYZ';

/** A VIN that passes validation, yet that nobody could take for a real car's. */
export function demoVin(year: number, serial: number): string {
  const prefix = 'DEM0CARS';
  const suffix = `${YEAR_CODES_FROM_2010.charAt(year - 2010)}F${String(serial).padStart(6, '0')}`;
  return prefix + checkDigit(`${prefix}0${suffix}`) + suffix;
}

function checkDigit(vin: string): string {
  const sum = POSITION_WEIGHTS.reduce(
    (total, weight, position) =>
      total + weight * (TRANSLITERATION.indexOf(vin.charAt(position)) % 10),
    0,
  );
  return '0123456789X'.charAt(sum % 11);
}
