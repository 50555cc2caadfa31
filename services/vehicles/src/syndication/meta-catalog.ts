import type { VehicleRecord } from '../core/vehicle.record';
import {
  AD_TEXT,
  conditionOf,
  descriptionOf,
  money,
  pageOf,
  photoAt,
  type AdFormat,
  type Advertiser,
} from './ad-values';
import { FULL_VIN } from './exclusions';

const PHOTOS = 20;

// Meta takes only its own words for these. The first that matches wins.
const BODY_STYLES = {
  CONVERTIBLE: /convertible|cabrio|roadster|sp[iy]der/i,
  MINIVAN: /mini.?van/i,
  SUV: /suv|sport utility(?! truck)/i,
  CROSSOVER: /crossover|cuv/i,
  VAN: /\bvan\b/i,
  TRUCK: /truck|pick.?up|\bcab\b|supercrew|\bute\b/i,
  COUPE: /coup[eé]/i,
  HATCHBACK: /hatch|liftback/i,
  WAGON: /wagon|estate/i,
  SEDAN: /sedan|saloon/i,
};
const TRANSMISSIONS = { AUTOMATIC: /auto|cvt|continuously|dual.clutch|dct/i, MANUAL: /manual/i };
const FUELS = {
  HYBRID: /hybrid|phev/i,
  FLEX: /flex|e85/i,
  DIESEL: /diesel/i,
  GASOLINE: /^gas|petrol|unleaded/i,
  ELECTRIC: /electric/i,
};

const STATES = { new: 'NEW', used: 'USED', certified: 'CPO' };

const wordFor = (text: string | null, words: Record<string, RegExp>) =>
  Object.entries(words).find(([, pattern]) => pattern.test(text ?? ''))?.[0];

const photoColumns = Array.from({ length: PHOTOS }, (_unused, index) => {
  const cellOf = (vehicle: VehicleRecord, advertiser: Advertiser) =>
    photoAt(index, vehicle, advertiser);
  return [`image[${index}].url`, cellOf] as const;
});

export const META_CATALOG: AdFormat = {
  fileName: 'meta.csv',
  type: 'text/csv; charset=utf-8',
  dialect: AD_TEXT,
  columns: {
    vehicle_id: (vehicle) => vehicle._id,
    vin: ({ vin }) => (vin && FULL_VIN.test(vin) ? vin : null),
    stock_number: (vehicle) => vehicle.stockNumber,
    title: (vehicle) => vehicle.title,
    description: descriptionOf,
    url: pageOf,
    make: (vehicle) => vehicle.make,
    model: (vehicle) => vehicle.model,
    trim: (vehicle) => vehicle.trim,
    year: (vehicle) => vehicle.year,
    'mileage.value': ({ odometer }) => odometer && Math.round(odometer.value),
    'mileage.unit': ({ odometer }) => odometer?.unit.toUpperCase(),
    price: (vehicle) => money(vehicle.priceCents, vehicle.currency),
    state_of_vehicle: (vehicle) => STATES[conditionOf(vehicle)],
    body_style: (vehicle) => wordFor(vehicle.bodyStyle, BODY_STYLES) ?? 'OTHER',
    exterior_color: (vehicle) => vehicle.exterior,
    interior_color: (vehicle) => vehicle.interior,
    transmission: (vehicle) => wordFor(vehicle.transmission, TRANSMISSIONS),
    fuel_type: (vehicle) => wordFor(vehicle.fuelType, FUELS),
    dealer_name: (_vehicle, { contact }) => contact.name,
    'address.addr1': (_vehicle, { details }) => details.street,
    'address.city': (_vehicle, { details }) => details.city,
    'address.region': (_vehicle, { details }) => details.region,
    'address.postal_code': (_vehicle, { details }) => details.postalCode,
    'address.country': (_vehicle, { details }) => details.country,
    latitude: (_vehicle, { location }) => location?.latitude,
    longitude: (_vehicle, { location }) => location?.longitude,
    ...Object.fromEntries(photoColumns),
  },
};
