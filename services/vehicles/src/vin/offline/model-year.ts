const CODES_FROM_1980 = 'ABCDEFGHJKLMNPRSTVWXY123456789';
const CYCLE = CODES_FROM_1980.length;

/**
 * The years that a VIN's tenth character can mean, the likelier first. It repeats every 30 years,
 * and on vehicles and light trucks a letter in seventh place marks the cycle that began in 2010.
 */
export function possibleYears(vin: string, vehicleType: string | null): number[] {
  const index = CODES_FROM_1980.indexOf(vin[9] ?? '?');
  if (index < 0) return [];

  const earlier = 1980 + index;
  const later = earlier + CYCLE;
  // A model year can go on sale early in the year before, and be ordered before that.
  if (later > new Date().getFullYear() + 2) return [earlier];

  const marksLater = /[A-Z]/.test(vin.charAt(6));
  if (/Passenger/.test(vehicleType ?? '')) return marksLater ? [later] : [earlier, later];
  return vehicleType === 'Truck' && !marksLater ? [earlier, later] : [later, earlier];
}
