import { cutText } from '@forecourt/feed-reader';
import {
  AD_TEXT,
  conditionOf,
  descriptionOf,
  money,
  pageOf,
  photoAt,
  type AdFormat,
} from './ad-values';

const TITLE_LENGTH = 150;
const FURTHER_PHOTOS = 10;
const CARS_TRUCKS_AND_VANS = 916;

/** A tab or a line break would start another cell or another car. */
const oneLine = (text: string | null | undefined) => text?.replace(/[\s\p{Cc}]+/gu, ' ');

export const GOOGLE_VEHICLE_ADS: AdFormat = {
  fileName: 'google.tsv',
  type: 'text/tab-separated-values; charset=utf-8',
  dialect: { ...AD_TEXT, delimiter: '\t', quoted_string: false },
  columns: {
    id: (car) => car._id,
    VIN: (car) => car.vin,
    store_code: (_car, { details }) => details.storeCode,
    'vehicle_fulfillment(option:store_code)': (_car, { details }) =>
      details.storeCode && `in_store:${details.storeCode}`,
    google_product_category: () => CARS_TRUCKS_AND_VANS,
    title: (car) => oneLine(cutText(car.title, TITLE_LENGTH)),
    description: (car) => oneLine(descriptionOf(car)),
    link_template: (car, advertiser) => `${pageOf(car, advertiser)}?store={store_code}`,
    brand: (car) => oneLine(car.make),
    model: (car) => oneLine(car.model),
    trim: (car) => oneLine(car.trim),
    year: (car) => car.year,
    mileage: ({ odometer }) =>
      odometer && `${Math.round(odometer.value)} ${odometer.unit === 'mi' ? 'miles' : 'km'}`,
    color: (car) => oneLine(car.exterior),
    condition: (car) => (conditionOf(car) === 'new' ? 'new' : 'used'),
    'certified_pre-owned': ({ condition }) =>
      condition && (condition === 'certified' ? 'yes' : 'no'),
    price: (car) => money(car.priceCents, car.currency),
    // None is stored, so new cars, which must have one, are left out.
    vehicle_msrp: () => null,
    image_link: (car, advertiser) => oneLine(photoAt(0, car, advertiser)),
    additional_image_link: (car, advertiser) =>
      car.photos
        .slice(1, 1 + FURTHER_PHOTOS)
        .map((_photo, index) =>
          oneLine(photoAt(1 + index, car, advertiser))?.replaceAll(',', '%2C'),
        )
        .join(','),
  },
};
