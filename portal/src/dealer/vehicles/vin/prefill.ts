import { composeTitle, type VinSpecification } from '@forecourt/contracts';
import type { FieldName, FormValues } from '../form/fields';

export type Prefill = Partial<Record<FieldName, string>>;

const firstNumber = (text: string | null) => text && (/\d+(\.\d+)?/.exec(text)?.[0] ?? null);

/**
 * What a decoded VIN adds to the form: never over anything that the dealer typed.
 * @param earlier What the last VIN filled in. If still untouched it counts as empty, so that a
 * corrected VIN does not keep another car's details.
 */
export function prefill(car: VinSpecification, values: FormValues, earlier: Prefill): Prefill {
  const isFree = (name: FieldName) => values[name].trim() === '' || values[name] === earlier[name];
  const known = {
    year: car.year,
    make: car.make,
    model: car.model,
    trim: car.trim_level,
    fuelType: car.fuel_type,
    transmission: car.transmission,
    engine: car.engine,
    mileageCity: firstNumber(car.city_mileage),
    mileageHighway: firstNumber(car.highway_mileage),
    madeIn: car.made_in,
    bodyStyle: car.style,
    driveType: car.drive_type,
  };

  const filled: Prefill = {};
  for (const name of Object.keys(known) as (keyof typeof known)[]) {
    if (isFree(name)) filled[name] = known[name] ?? '';
  }
  if (isFree('title')) filled.title = composeTitle({ ...values, ...filled });
  return filled;
}
