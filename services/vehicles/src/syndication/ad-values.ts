// What both advertisers' files say of a car in the same way.
import {
  fromCents,
  shopPaths,
  type AdDetails,
  type Coordinates,
  type DealershipContact,
  type Odometer,
} from '@forecourt/contracts';
import type { CsvTable, ServiceConfig } from '@forecourt/platform';
import { cutText } from '../feeds/reader/text/cut-text';
import type { VehicleRecord } from '../inventory/vehicle.record';
import { toPicture } from '../photos/photo';

export interface Advertiser {
  contact: DealershipContact;
  location: Coordinates | null;
  details: AdDetails;
  config: ServiceConfig;
}

export interface AdFormat extends Omit<CsvTable<VehicleRecord, Advertiser>, 'shared'> {
  fileName: string;
  type: string;
}

const DESCRIPTION_LENGTH = 5000;

export const descriptionOf = (car: VehicleRecord) =>
  cutText(car.description ?? car.title, DESCRIPTION_LENGTH);

export const money = (cents: number | null, currency: string) =>
  cents === null ? null : `${fromCents(cents).toFixed(2)} ${currency}`;

/** Only a new car is advertised without a reading. */
export const odometerOf = (car: VehicleRecord): Odometer =>
  car.odometer ?? { value: 0, unit: 'mi' };

export const pageOf = (car: VehicleRecord, { config }: Advertiser) =>
  config.absoluteUrl(shopPaths.car(car._id));

export function photoAt(index: number, car: VehicleRecord, { config }: Advertiser) {
  const photo = car.photos[index];
  return photo && toPicture(photo, config).image.url;
}
