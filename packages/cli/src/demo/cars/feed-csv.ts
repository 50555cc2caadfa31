import { stringify } from 'csv-stringify/sync';
import { FEED_CARS } from './catalogue';
import type { DemoCar } from './demo-car';
import { PICTURES_PER_CAR } from './pictures/draw-car';

const COLUMNS: Record<string, keyof DemoCar> = {
  'Stock #': 'stockNumber',
  VIN: 'vin',
  Year: 'year',
  Make: 'make',
  Model: 'model',
  Trim: 'trim',
  Body: 'bodyStyle',
  Mileage: 'miles',
  'Internet Price': 'price',
  'Exterior Color': 'exterior',
  'Interior Color': 'interior',
  Transmission: 'transmission',
  Engine: 'engine',
  Drivetrain: 'driveTrain',
  'Fuel Type': 'fuelType',
  Description: 'description',
  'Known Issues': 'knownIssues',
};

/** The feed's cars, as a dealer management system would export them. */
export function demoFeedCsv(photoUrl: (car: DemoCar, view: number) => string): string {
  const header = [...Object.keys(COLUMNS), 'Photos'];
  const rows = FEED_CARS.map((car) => [
    ...Object.values(COLUMNS).map((field) => car[field]),
    Array.from({ length: PICTURES_PER_CAR }, (_, view) => photoUrl(car, view)).join('|'),
  ]);
  return stringify([header, ...rows], { record_delimiter: 'windows' });
}
