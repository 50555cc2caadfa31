import {
  TEXTS,
  formatMoney,
  formatNumber,
  odometerIn,
  type Condition,
  type Listing,
  type SellingStatus,
} from '@forecourt/contracts';
import type { PageHead } from './page-head';

const SCHEMA = 'https://schema.org';

const STATUSES: Record<SellingStatus, { prefix: string; availability: string }> = {
  available: { prefix: '', availability: 'InStock' },
  pending: { prefix: 'Sale pending: ', availability: 'Reserved' },
  sold: { prefix: 'Sold: ', availability: 'SoldOut' },
};

const ITEM_CONDITIONS: Record<Condition, string> = {
  new: 'NewCondition',
  used: 'UsedCondition',
  certified: 'UsedCondition',
};

export function vehicleHead(car: Listing, url: string): PageHead {
  const { price, currency, odometer, dealership } = car;
  const facts = [
    price ? formatMoney({ amount: price, currency }) : TEXTS.vehicle.noPrice,
    odometer && `${formatNumber(odometerIn('mi', odometer))} mi`,
    car.transmission,
    car.fuelType,
    dealership.name,
  ];
  return {
    title: STATUSES[car.sellingStatus].prefix + car.title,
    description: facts.filter(Boolean).join(' · '),
    url,
    pictureUrl: car.pictures[0]?.image.url,
    structuredData: asSchemaVehicle(car, url),
  };
}

const known = (facts: object) =>
  Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== null));

function asSchemaVehicle(car: Listing, url: string): object {
  const { odometer, dealership } = car;
  return known({
    '@context': SCHEMA,
    '@type': 'Vehicle',
    name: car.title,
    url,
    description: car.description,
    image: car.pictures.length > 0 ? car.pictures.map(({ image }) => image.url) : null,
    vehicleIdentificationNumber: car.vin,
    sku: car.stockNumber,
    brand: car.make && { '@type': 'Brand', name: car.make },
    model: car.model,
    vehicleConfiguration: car.trim,
    vehicleModelDate: car.year && String(car.year),
    itemCondition: car.condition && `${SCHEMA}/${ITEM_CONDITIONS[car.condition]}`,
    mileageFromOdometer: odometer && {
      '@type': 'QuantitativeValue',
      value: odometer.value,
      unitCode: odometer.unit === 'mi' ? 'SMI' : 'KMT',
    },
    bodyType: car.bodyStyle,
    color: car.exterior,
    vehicleInteriorColor: car.interior,
    vehicleEngine: car.engine && { '@type': 'EngineSpecification', name: car.engine },
    vehicleTransmission: car.transmission,
    driveWheelConfiguration: car.driveTrain ?? car.driveType,
    fuelType: car.fuelType,
    knownVehicleDamages: car.knownIssues,
    offers: {
      '@type': 'Offer',
      url,
      ...(car.price ? { price: car.price, priceCurrency: car.currency } : {}),
      availability: `${SCHEMA}/${STATUSES[car.sellingStatus].availability}`,
      seller: {
        '@type': 'AutoDealer',
        name: dealership.name,
        address: dealership.address,
        telephone: dealership.phoneNumber,
      },
    },
  });
}
