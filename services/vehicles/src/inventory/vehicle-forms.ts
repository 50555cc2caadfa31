// The specification's lenient rules, under its own field names.
import {
  CONDITIONS,
  DISTANCE_UNITS,
  LIMITS,
  TEXTS,
  TITLE_STATUSES,
  type Condition,
  type DistanceUnit,
  type SpecVehicleEdit,
  type SpecVehicleInput,
  type TitleStatus,
} from '@forecourt/contracts';
import { Accepts, Amount, Numeric, OneOf, Text, type FieldOptions } from '@forecourt/platform';
import { ApiProperty } from '@nestjs/swagger';

const { validation } = TEXTS;
export const CLEARS = { blank: 'clears' } as const;

export const OptionalText = (example: string, max?: number) => Text({ ...CLEARS, example, max });
const Distance = () =>
  Numeric({ ...CLEARS, example: 42_000, min: 0, max: LIMITS.odometer, decimals: 3 });
const Economy = () => Numeric({ ...CLEARS, example: 30, min: 0, max: 1000, decimals: 2 });
const Enabled = (options: FieldOptions) => Numeric({ ...options, example: 1, min: 0, max: 1 });
export const Title = (options: FieldOptions = {}) =>
  Text({
    ...options,
    example: '2019 Honda Civic EX',
    min: LIMITS.titleMinLength,
    missing: validation.titleRequired,
    wrong: validation.titleTooShort,
  });
export const AskingPrice = (options: FieldOptions = {}) =>
  Amount({
    ...options,
    min: 0,
    wrong: validation.priceInvalid,
    about: 'The asking price; 0 for none',
  });
export const ClientId = () =>
  Text({ optional: true, example: 'form-1', about: 'Makes a resend answer the first car' });

/** The fields that have the same name on `/api/v1`. */
export class CommonFields {
  @Numeric({ ...CLEARS, example: 2019, ...LIMITS.year }) year?: number | null;
  @OneOf(CONDITIONS, CLEARS) condition?: Condition | null;
  @OneOf(TITLE_STATUSES, CLEARS) titleStatus?: TitleStatus | null;
  @Economy() mileageCity?: number | null;
  @Economy() mileageHighway?: number | null;
  @OptionalText('A1042') stockNumber?: string | null;
  @OptionalText('Honda') make?: string | null;
  @OptionalText('Canada') madeIn?: string | null;
  @OptionalText('4x2') driveType?: string | null;
  @OptionalText('FWD') driveTrain?: string | null;
  @OptionalText('Black') interior?: string | null;
  @OptionalText('Silver') exterior?: string | null;
  @OptionalText('CVT') transmission?: string | null;
  @OptionalText('1.5L I4') engine?: string | null;
  @OptionalText('One owner.', LIMITS.longText) description?: string | null;
  @OptionalText('A chip in the windshield.', LIMITS.longText) knownIssues?: string | null;
}

class VehicleFields extends CommonFields {
  @OneOf(DISTANCE_UNITS, CLEARS) odometerUnit?: DistanceUnit | null;
  @Distance() odometerValue?: number | null;
  @Distance() KMDriven?: number | null;
  @OptionalText('DEM0CARS7MF001008') VIN?: string | null;
  @OptionalText('Civic') modal?: string | null;
  @OptionalText('EX') trimLevel?: string | null;
  @OptionalText('Sedan') style?: string | null;
  @OptionalText('Gasoline') fuleType?: string | null;
}

export class VehicleForm extends VehicleFields implements SpecVehicleInput {
  @Title() title!: string;
  @AskingPrice() priceMinRange!: number;
  @Amount({ optional: true, min: 0 }) priceMaxRange?: number;
  @Enabled({ optional: true }) enabledStatus = 1;
  @ClientId() clientId?: string;
}

export class PriceRange {
  @AskingPrice(CLEARS) min?: number | null;
  @Amount({ ...CLEARS, min: 0 }) max?: number | null;
}

export class VehicleEdit extends VehicleFields implements SpecVehicleEdit {
  @Title({ blank: 'refused' }) title?: string;
  @Enabled({ optional: true }) enabledStatus?: number;

  @ApiProperty({ type: PriceRange, required: false, example: { min: 18_500 } })
  @Accepts((raw) => raw)
  priceRange?: unknown;
}
