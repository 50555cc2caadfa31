import {
  DAY_MS,
  UPLOAD_FEED_ID,
  fromCents,
  type DealershipContact,
  type HiddenReason,
  type Listing,
  type Vehicle,
  type VehicleRow,
} from '@forecourt/contracts';
import type { FindOptions, ServiceConfig } from '@forecourt/platform';
import { remove } from './vehicle-changes';
import { picturesOf } from './photos/photo-access';
import { locksOn } from './field-locks';
import type { VehicleRecord } from './vehicle.record';

/** Lists leave out what is long or internal, and show only the cover photo. */
export const LIST_FIELDS: FindOptions['select'] = {
  ...{ description: 0, searchText: 0, priceHistory: 0, makeKey: 0, odometerKm: 0, photosDueAt: 0 },
  ...{ heldByOfferId: 0, holdAttempt: 0, dealVersion: 0, offersFrom: 0 },
  ...{ feedKey: 0, feedHash: 0, submission: 0 },
  photos: { $slice: 1 },
};

/** Field by field, so that nothing new in storage becomes public by accident. */
function publicPart(car: VehicleRecord, config: ServiceConfig): Omit<Listing, 'dealership'> {
  return {
    id: car._id,
    businessId: car.businessId,
    title: car.title,
    vin: car.vin,
    stockNumber: car.stockNumber,
    year: car.year,
    make: car.make,
    model: car.model,
    trim: car.trim,
    condition: car.condition,
    odometer: car.odometer,
    bodyStyle: car.bodyStyle,
    madeIn: car.madeIn,
    driveType: car.driveType,
    driveTrain: car.driveTrain,
    interior: car.interior,
    exterior: car.exterior,
    transmission: car.transmission,
    engine: car.engine,
    fuelType: car.fuelType,
    mileageCity: car.mileageCity,
    mileageHighway: car.mileageHighway,
    description: car.description,
    knownIssues: car.knownIssues,
    price: fromCents(car.priceCents),
    currency: car.currency,
    titleStatus: car.titleStatus,
    pictures: picturesOf(car, config),
    photoCount: car.photoCount,
    sellingStatus: car.sellingStatus,
    createdAt: car.createdAt.toISOString(),
  };
}

export function daysListed({ listedAt }: VehicleRecord): number {
  return Math.max(0, Math.floor((Date.now() - listedAt.getTime()) / DAY_MS));
}

function hiddenBecause(car: VehicleRecord, isListed: boolean): HiddenReason | null {
  if (car.archivedBy) return 'archived';
  if (car.sellingStatus !== 'available') return car.sellingStatus;
  if (!car.enabled) return 'disabled';
  return isListed ? null : 'dealership';
}

/** @param isListed Whether buyers see the dealership at all. */
export function toVehicleRow(
  car: VehicleRecord,
  config: ServiceConfig,
  isListed = true,
): VehicleRow {
  const isImported = car.feedId === UPLOAD_FEED_ID;
  // Fields after a spread are slow to add: it made a page of 20 cost 1.3 ms more.
  return Object.assign(publicPart(car, config), {
    priceMax: fromCents(car.priceMaxCents),
    enabled: car.enabled,
    archived: car.archivedBy !== null,
    archivedBy: car.archivedBy,
    isKeptOnDelete: remove(car)?.set !== null,
    hiddenBecause: hiddenBecause(car, isListed),
    takedown: car.takedown
      ? { reason: car.takedown.reason, at: car.takedown.at.toISOString() }
      : null,
    listedAt: car.listedAt.toISOString(),
    daysListed: daysListed(car),
    soldPrice: fromCents(car.soldPriceCents),
    soldAt: car.soldAt?.toISOString() ?? null,
    auctionIds: car.auctionIds,
    source: car.feedId && !isImported ? 'feed' : 'manual',
    isImported,
    lockedFields: locksOn(car),
    leftFeedAt: car.leftFeedAt?.toISOString() ?? null,
    numberOfOffers: car.numberOfOffers,
    version: car.version,
    updatedAt: car.updatedAt.toISOString(),
  } satisfies Partial<VehicleRow>);
}

export function toVehicle(car: VehicleRecord, config: ServiceConfig, isListed = true): Vehicle {
  return Object.assign(toVehicleRow(car, config, isListed), {
    description: car.description,
    priceHistory: car.priceHistory.map(({ priceCents, at }) => ({
      price: fromCents(priceCents),
      at: at.toISOString(),
    })),
  });
}

export function toListing(
  car: VehicleRecord,
  dealership: DealershipContact,
  config: ServiceConfig,
): Listing {
  return Object.assign(publicPart(car, config), { dealership });
}
