import type { OfferStatus } from '@forecourt/contracts';
import type { Model } from 'mongoose';
import type { OfferRecord } from '../offers/offer.records';

type Car = Pick<OfferRecord, 'businessId' | 'vehicleId'>;

const OPEN: OfferStatus[] = ['active', 'accepted', 'conflict'];

const BUYERS_LAST_MOVE = {
  $last: { $filter: { input: '$history', cond: { $eq: ['$$this.by', 'buyer'] } } },
};

/** After the dealer's counter the offer's own figure is the dealer's, which no buyer has offered. */
const BUYERS_CENTS = {
  $cond: [
    { $eq: ['$action', 'buyer'] },
    { $getField: { field: 'amountCents', input: BUYERS_LAST_MOVE } },
    '$amountCents',
  ],
};

// A car that has moved has offers at two dealerships, and each knows only its own.
const keyOf = ({ businessId, vehicleId }: Car) => `${businessId}:${vehicleId}`;

/** Answers a look-up of the best open offer, in cents, on each of these cars. */
export async function bestOffersOn(offers: Model<OfferRecord>, cars: Car[]) {
  const found = await offers.aggregate<{ _id: Car; cents: number }>([
    {
      $match: {
        businessId: { $in: cars.map(({ businessId }) => businessId) },
        vehicleId: { $in: cars.map(({ vehicleId }) => vehicleId) },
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
  return (car: Car) => centsByVehicle.get(keyOf(car)) ?? null;
}
