import { cutText } from '../feeds/reader/text/cut-text';
import { descriptionOf, money, odometerOf, pageOf, photoAt, type AdFormat } from './ad-values';

const TITLE_LENGTH = 150;
const FURTHER_PHOTOS = 10;
const CARS_TRUCKS_AND_VANS = 916;

/** A tab or a line break would start another cell or another car. */
const oneLine = (text: string | null | undefined) => text?.replace(/[\s\p{Cc}]+/gu, ' ');

export const GOOGLE_VEHICLE_ADS: AdFormat = {
  fileName: 'google.tsv',
  type: 'text/tab-separated-values; charset=utf-8',
  dialect: { delimiter: '\t', quoted_string: false },
  columns: {
    id: (car) => car._id,
    VIN: (car) => car.vin,
    store_code: (_car, { details }) => details.storeCode,
    'vehicle_fulfillment(option:store_code)': (_car, { details }) =>
      `in_store:${details.storeCode}`,
    google_product_category: () => CARS_TRUCKS_AND_VANS,
    title: (car) => oneLine(cutText(car.title, TITLE_LENGTH)),
    description: (car) => oneLine(descriptionOf(car)),
    link_template: (car, advertiser) => `${pageOf(car, advertiser)}?store={store_code}`,
    brand: (car) => oneLine(car.make),
    model: (car) => oneLine(car.model),
    trim: (car) => oneLine(car.trim),
    year: (car) => car.year,
    mileage(car) {
      const { value, unit } = odometerOf(car);
      return `${Math.round(value)} ${unit === 'mi' ? 'miles' : 'km'}`;
    },
    color: (car) => oneLine(car.exterior),
    condition: (car) => (car.condition === 'new' ? 'new' : 'used'),
    'certified_pre-owned': (car) => (car.condition === 'certified' ? 'yes' : 'no'),
    price: (car) => money(car.priceCents, car.currency),
    // Required of a new car. No MSRP is stored, and the top of its price range comes nearest.
    vehicle_msrp: (car) =>
      car.condition === 'new'
        ? money(Math.max(car.priceMaxCents ?? 0, car.priceCents ?? 0), car.currency)
        : null,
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
