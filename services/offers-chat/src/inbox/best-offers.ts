import type { OfferStatus } from '@forecourt/contracts';
import type { Model } from 'mongoose';
import type { VehicleKey } from '../core/deals';
import type { OfferRecord } from '../core/offer.record';

const OPEN: OfferStatus[] = ['active', 'accepted', 'conflict'];

const BUYERS_LAST_MOVE = {
  $last: { $filter: { input: '$history', cond: { $eq: ['$$this.by', 'buyer'] } } },
};

/** After the dealer's counter the offer's amount is the dealer's, which no buyer has offered. */
const BUYERS_CENTS = {
  $cond: [
    { $eq: ['$action', 'buyer'] },
    { $getField: { field: 'amountCents', input: BUYERS_LAST_MOVE } },
    '$amountCents',
  ],
};

// A vehicle that has moved has offers at two dealerships, and each knows only its own.
const keyOf = ({ businessId, vehicleId }: VehicleKey) => `${businessId}:${vehicleId}`;

/** Returns a lookup of the best open offer, in cents, on each of these vehicles. */
export async function bestOffersOn(offers: Model<OfferRecord>, vehicles: VehicleKey[]) {
  const found = await offers.aggregate<{ _id: VehicleKey; cents: number }>([
    {
      $match: {
        businessId: { $in: vehicles.map(({ businessId }) => businessId) },
        vehicleId: { $in: vehicles.map(({ vehicleId }) => vehicleId) },
        status: { $in: OPEN },
      },
    },
    {
      $group: {
        _id: { businessId: '$businessId', vehicleId: '$vehicleId' },
        cents: { $max: BUYERS_CENTS },
      },
    },
  ]);
  const centsByVehicle = new Map(found.map(({ _id, cents }) => [keyOf(_id), cents]));
  return (vehicle: VehicleKey) => centsByVehicle.get(keyOf(vehicle)) ?? null;
}
