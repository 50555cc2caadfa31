import {
  CONDITIONS,
  DISTANCE_UNITS,
  LIMITS,
  SELLING_STATUSES,
  TEXTS,
  type Condition,
  type DistanceUnit,
  type SellingStatus,
  type SpecVehicleInput,
} from '@forecourt/contracts';
import { Amount, Flag, IdFilter, Numeric, OneOf, Text, type ListShape } from '@forecourt/platform';

export class SearchFilter extends IdFilter {
  @Text({ optional: true, example: 'civic' }) q?: string;
}

export class VehicleFilter extends SearchFilter {
  @OneOf(SELLING_STATUSES, { optional: true }) sellingStatus?: SellingStatus;
  @Flag({ optional: true }) enabled?: boolean;
  @Flag({ optional: true }) archived = false;
}

export const PUBLIC_SORTS = {
  createdAt: '_id',
  title: 'title',
  price: 'priceCents',
  year: 'year',
  make: 'make',
  model: 'model',
  vin: 'vin',
  stockNumber: 'stockNumber',
};

export const VEHICLE_LIST: ListShape<VehicleFilter> = {
  filter: VehicleFilter,
  sortable: { ...PUBLIC_SORTS, numberOfOffers: 'numberOfOffers', updatedAt: 'updatedAt' },
  defaultSort: ['createdAt', 'DESC'],
};

export class SpecListQuery {
  @Numeric({ optional: true, example: 1, min: 1, max: 1_000_000 }) page = 1;
  @Text({ optional: true, example: '' }) auctionId?: string;
}

const { validation } = TEXTS;
const OptionalText = (example: string, max?: number) => Text({ optional: true, example, max });
const Distance = () =>
  Numeric({ optional: true, example: 42_000, min: 0, max: LIMITS.odometer, decimals: 3 });
const Economy = () => Numeric({ optional: true, example: 30, min: 0, max: 1000, decimals: 2 });

/** The specification's lenient rules, under its own field names. */
export class VehicleForm implements SpecVehicleInput {
  @Text({
    example: '2019 Honda Civic EX',
    min: LIMITS.titleMinLength,
    missing: validation.titleRequired,
    wrong: validation.titleTooShort,
  })
  title!: string;

  @Amount({ min: 0, wrong: validation.priceInvalid, about: 'The asking price; 0 for none' })
  priceMinRange!: number;

  @Amount({ optional: true, min: 0 }) priceMaxRange?: number;
  @Numeric({ optional: true, example: 1, min: 0, max: 1 }) enabledStatus = 1;
  @Numeric({ optional: true, example: 2019, ...LIMITS.year }) year?: number;
  @OneOf(CONDITIONS, { optional: true }) condition?: Condition;
  @OneOf(DISTANCE_UNITS, { optional: true }) odometerUnit?: DistanceUnit;
  @Distance() odometerValue?: number;
  @Distance() KMDriven?: number;
  @Economy() mileageCity?: number;
  @Economy() mileageHighway?: number;
  @OptionalText('DEM0CARS7MF001008') VIN?: string;
  @OptionalText('A1042') stockNumber?: string;
  @OptionalText('Honda') make?: string;
  @OptionalText('Civic') modal?: string;
  @OptionalText('EX') trimLevel?: string;
  @OptionalText('Sedan') style?: string;
  @OptionalText('Canada') madeIn?: string;
  @OptionalText('4x2') driveType?: string;
  @OptionalText('FWD') driveTrain?: string;
  @OptionalText('Black') interior?: string;
  @OptionalText('Silver') exterior?: string;
  @OptionalText('CVT') transmission?: string;
  @OptionalText('1.5L I4') engine?: string;
  @OptionalText('Gasoline') fuleType?: string;
  @OptionalText('One owner.', LIMITS.longText) description?: string;
  @OptionalText('A chip in the windshield.', LIMITS.longText) knownIssues?: string;
}
