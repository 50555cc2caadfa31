import type { VinSpecification } from '@forecourt/contracts';
import { countryName, inMixedCase, known, makeName, modelYear, withoutAsides } from './wording';

/** Values by vPIC's names for them, from NHTSA's web service or from the offline copy. */
export type VpicValues = Record<string, unknown>;

type Read = (name: string) => string | null;

export function specificationFromVpic(values: VpicValues): VinSpecification {
  const read: Read = (name) => known(values[name]);
  return {
    year: modelYear(read('ModelYear')),
    make: makeName(read('Make')),
    model: read('Model'),
    trim_level: trimLevel(read('Trim')),
    fuel_type: fuelType(read),
    transmission: transmission(read),
    engine: engine(read),
    highway_mileage: null,
    city_mileage: null,
    made_in: countryName(read('PlantCountry')),
    style: bodyStyle(read('BodyClass')),
    drive_type: read('DriveType')?.replace(/\/.*Wheel Drive.*/, '') ?? null,
  };
}

/** Trims that share a VIN pattern come as a list, and a guess among them would often be wrong. */
function trimLevel(text: string | null): string | null {
  const trim = withoutAsides(text ?? '');
  return /[,;]|(?<!\bw)\/| or /.test(trim) ? null : inMixedCase(known(trim));
}

function fuelType(read: Read): string | null {
  const fuels = [read('FuelTypePrimary'), read('FuelTypeSecondary')].filter(
    (fuel) => fuel !== null,
  );
  const burnt = fuels.filter((fuel) => fuel !== 'Electric');
  if (fuels.includes('Fuel Cell')) return 'Fuel Cell';
  if (burnt.length > 0 && burnt.length < fuels.length) return 'Hybrid';
  if (fuels.some((fuel) => /FFV|E85/.test(fuel))) return 'Flex Fuel';
  return fuels[0] ? withoutAsides(fuels[0]) : null;
}

function transmission(read: Read): string | null {
  const style = read('TransmissionStyle');
  if (!style) return null;
  if (style.includes('CVT')) return 'CVT';
  const name = withoutAsides(style).replace(/\/.*| Transmission/, '');
  const speeds = Number(read('TransmissionSpeeds'));
  return speeds > 1 ? `${speeds}-speed ${name}` : name;
}

/** Such as "2.0L 4-cylinder Turbo" or "5.7L V8". */
function engine(read: Read): string | null {
  const cc = Number(read('DisplacementL')) * 1000 || Number(read('DisplacementCC'));
  // Motorcycles and the smallest vehicles are sold by the cubic centimeter.
  const size = cc > 0 && (cc < 950 ? `${Math.round(cc)}cc` : `${(cc / 1000).toFixed(1)}L`);
  const parts = [size, cylinders(read)].filter(Boolean);
  if (parts.length === 0) return null;
  return parts.join(' ') + (read('Turbo') === 'Yes' ? ' Turbo' : '');
}

function cylinders(read: Read): string | null {
  const layout = read('EngineConfiguration') ?? '';
  if (layout === 'Rotary') return layout;
  const count = Number(read('EngineCylinders'));
  if (!(count > 0)) return null;
  return /^[VW]\b/.test(layout) && count > 4 ? `${layout.charAt(0)}${count}` : `${count}-cylinder`;
}

/** "Sedan/Saloon" becomes "Sedan", and "Motorcycle - Cruiser" becomes "Motorcycle". */
function bodyStyle(text: string | null): string | null {
  if (!text) return null;
  if (/\((SUV|CUV)\)/.test(text)) return 'SUV';
  const [kind = '', detail] = withoutAsides(text).split(' - ');
  const name = kind === 'Incomplete' || kind === 'Off-road Vehicle' ? detail : kind;
  return name?.replace(/ ?\/.*/, '') ?? null;
}
