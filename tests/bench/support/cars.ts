import { newVehicle } from '../../../services/vehicles/src/core/vehicle.record';
import { numbersTo, testVin } from '../../support/feed-server';
import { inTurns } from './load';
import { seeded } from './random';

export const CARS_PER_LOT = 100;

export const MODELS = {
  Ford: ['F-150', 'Escape', 'Explorer', 'Mustang', 'Focus'],
  Toyota: ['RAV4', 'Camry', 'Corolla', 'Tacoma', 'Prius'],
  Chevrolet: ['Silverado', 'Equinox', 'Malibu', 'Tahoe'],
  Honda: ['Civic', 'CR-V', 'Accord', 'Pilot'],
  Nissan: ['Rogue', 'Altima', 'Sentra', 'Leaf'],
  Jeep: ['Wrangler', 'Grand Cherokee', 'Compass'],
  Hyundai: ['Elantra', 'Tucson', 'Santa Fe'],
  Subaru: ['Outback', 'Forester', 'Impreza'],
  BMW: ['330i', 'X3', 'X5'],
  Mazda: ['CX-5', 'MX-5 Miata'],
  Volvo: ['XC60', 'V60'],
  Porsche: ['Macan', '911'],
};
export const BODY_STYLES = ['SUV', 'Sedan', 'Pickup', 'Hatchback', 'Wagon', 'Coupe', 'Convertible'];
export const FUELS = ['Gasoline', 'Hybrid', 'Diesel', 'Electric'];
const TRIMS = ['Base', 'LX', 'EX', 'Sport', 'Limited', 'Touring', 'Premium'];
const COLOURS = ['Black', 'White', 'Silver', 'Blue', 'Red', 'Grey', 'Green'];

/** A made-up car, which its number alone decides. */
export function madeUpCar(number) {
  const { below, pick, popular } = seeded(`car ${number}`);
  const make = popular(Object.keys(MODELS));
  const [year, model, trim] = [2005 + below(21), popular(MODELS[make]), pick(TRIMS)];
  return {
    title: `${year} ${make} ${model} ${trim}`,
    // In no order that an index would like.
    vin: testVin((number * 7_654_321) % 10 ** 8),
    stockNumber: `S${number}`,
    ...{ year, make, model, trim },
    bodyStyle: popular(BODY_STYLES),
    fuelType: popular(FUELS),
    condition: below(8) === 0 ? 'new' : 'used',
    odometer: { value: below(200_000), unit: 'mi' },
    priceCents: (5000 + below(60_000)) * 100,
    currency: 'USD',
    ...{ exterior: pick(COLOURS), interior: pick(COLOURS), transmission: 'Automatic' },
    ...{ madeIn: null, driveType: null, driveTrain: null, engine: null, knownIssues: null },
    ...{ mileageCity: 18 + below(20), mileageHighway: 25 + below(20) },
    description: `Made-up car ${number}, with one owner, a full service record and new tyres. It has heated seats, a reversing camera, cruise control and two keys, and comes with a warranty of twelve months.`,
    photos: [1, 2, 3].map((side) => ({
      sourceUrl: `https://photos.invalid/${number}/${side}.jpg`,
    })),
  };
}

/**
 * Signs up dealers, and stores cars for each as the product would. Answers the dealers, each with
 * its `lot`, oldest car first.
 */
export async function stockMarket(system, market, dealerships, carsEach = CARS_PER_LOT) {
  const dealers = await inTurns(numbersTo(dealerships), 6, () => market.dealer());
  await system.withDatabase('vehicles', (db) =>
    inTurns(dealers, 2, (dealer, index) => {
      dealer.lot = numbersTo(carsEach).map((number) => ({
        ...newVehicle(madeUpCar(index * carsEach + number)),
        businessId: dealer.id,
        photosDueAt: null,
      }));
      dealer.lot.sort((a, b) => (a._id < b._id ? -1 : 1));
      return db.collection('vehicles').insertMany(dealer.lot);
    }),
  );
  return dealers;
}
