// Copies what MongoDB holds into a catalogue.
import type { mongo } from 'mongoose';
import type { DealershipSummary } from '../../dealerships/dealership-summaries';
import { FOR_SALE } from '../../core/vehicle.record';
import { CATALOGUE_FIELDS, Catalogue, type VehicleFacts } from './catalogue';
import { inTime } from './change-feed';

export const COLLECTIONS = ['vehicles', 'dealerships'] as const;

export type Collection = (typeof COLLECTIONS)[number];

const VEHICLE_FACTS = Object.fromEntries(CATALOGUE_FIELDS.map((field) => [field, 1]));

/** Anything less than a majority could be rolled back, of which the change stream says nothing. */
const reading = (ids?: string[]) =>
  ({
    readConcern: { level: 'majority' },
    batchSize: 5000,
    ...(ids && { hint: { _id: 1 } }),
  }) as const;

const among = (ids?: string[]) => ids && { _id: { $in: ids } };

const vehiclesOnSale = (db: mongo.Db, ids?: string[]) =>
  db
    .collection<VehicleFacts>('vehicles')
    .find({ ...among(ids), ...FOR_SALE }, reading(ids))
    .project<VehicleFacts>(VEHICLE_FACTS);

const listedDealerships = (db: mongo.Db, ids?: string[]) =>
  db
    .collection<DealershipSummary>('dealerships')
    .find({ ...among(ids), listed: true }, reading(ids));

export async function readCatalogue(db: mongo.Db): Promise<Catalogue> {
  const catalogue = new Catalogue();
  for await (const car of vehiclesOnSale(db)) catalogue.putVehicle(car);
  for await (const listed of listedDealerships(db)) catalogue.listed.set(listed._id, listed);
  return catalogue;
}

/** A record that buyers may no longer find is removed. */
export async function readAgain(
  db: mongo.Db,
  catalogue: Catalogue,
  collection: Collection,
  ids: string[],
) {
  if (collection === 'vehicles') {
    const cars = await inTime(vehiclesOnSale(db, ids).toArray());
    for (const id of ids) catalogue.removeVehicle(id);
    for (const car of cars) catalogue.putVehicle(car);
  } else {
    const dealerships = await inTime(listedDealerships(db, ids).toArray());
    for (const id of ids) catalogue.listed.delete(id);
    for (const listed of dealerships) catalogue.listed.set(listed._id, listed);
  }
}
