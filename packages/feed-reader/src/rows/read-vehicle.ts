import {
  BLANK_DETAILS,
  DETAIL_FIELDS,
  LIMITS,
  VEHICLE_FIELDS,
  composeTitle,
  formatNumber,
  textLimitOf,
  type DetailField,
  type VehicleFieldName,
} from '@forecourt/contracts';
import {
  filledCells,
  isSpreadsheetError,
  describeCell,
  type Cell,
  type ColumnMap,
} from '../core/column-map';
import { quote } from '../core/errors';
import { cutText } from '../core/strings';
import type { Cells, FeedDefaults, FeedVehicle, Rejection, Warn } from '../core/types';
import { splitVehicleName } from '../values/makes';
import { parseNumber } from '../values/number';
import { readOdometer } from '../values/odometer';
import { readPhotos } from '../values/photos';
import { toPlainText } from '../values/plain-text';
import { readPrice } from '../values/price';
import { readCondition } from '../values/state';
import { parseShortYear, parseYear } from '../values/year';
import type { Identity } from './identity';

// Sets the order of a vehicle's keys, which is part of its row's hash.
const BLANK_VEHICLE: FeedVehicle = {
  ...BLANK_DETAILS,
  priceCents: null,
  currency: '',
  photoUrls: [],
};
const HIGHEST_MPG = 500;
// What scripts write for a missing value.
const NOT_A_VALUE = /^(nan|NaN|undefined)$/;
// What a spreadsheet makes of a model such as 9-3.
const DATE =
  /^(\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)|\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{4})$/;

/** A doubtful price rejects the row. Any other doubtful value is left out, with a warning. */
export function readVehicle(
  cells: Cells,
  map: ColumnMap,
  identity: Identity,
  defaults: FeedDefaults,
  warn: Warn,
): FeedVehicle | Rejection {
  const price = readPrice(cells, map, defaults.currency, warn);
  if ('rejection' in price) return price;

  const cellOf = (field: VehicleFieldName) =>
    map[field] && filledCells(cells, map[field]).find(isValue);
  const within = (field: VehicleFieldName, name: string, text: string) => {
    const limit = textLimitOf(field);
    if (text.length <= limit) return text;
    warn(`${name} was cut to the limit of ${formatNumber(limit)} characters.`);
    return cutText(text, limit).trimEnd();
  };
  const text = (field: VehicleFieldName) => {
    const cell = cellOf(field);
    return cell ? within(field, cell.column.heading, cell.text) : null;
  };
  const longText = (field: VehicleFieldName) => {
    const cell = cellOf(field);
    if (!cell) return null;
    const plain = cell.column.isVerbatim ? cell.text : toPlainText(cell.text);
    return within(field, cell.column.heading, plain) || null;
  };
  const readers = {
    text,
    longText,
    mpg: (field: VehicleFieldName) => readMpg(cellOf(field), warn),
  };

  const [title, make, model, trim] = [text('title'), text('make'), text('model'), text('trim')];
  if (!title && !make && !model) {
    return { rejection: 'The row has no make, model or title. Add them.' };
  }
  const year = readYear(cellOf('year'), warn);
  if (model && DATE.test(model) && !map.model?.[0]?.isVerbatim) {
    warn(`The model ${quote(model)} looks like a date. Format the column as text, and retype it.`);
  }
  const named = title && !(map.year && map.make) ? splitVehicleName(title) : null;
  const fullName = composeTitle({ year, make, model, trim });
  const vehicle = {
    ...BLANK_VEHICLE,
    title: title ?? within('title', 'The title', fullName),
    vin: identity.vin,
    stockNumber:
      identity.stockNumber && within('stockNumber', 'The stock number', identity.stockNumber),
    year: map.year ? year : (named?.year ?? null),
    make: map.make ? make : (named?.make ?? null),
    model,
    trim,
    condition: readCondition(cells, map),
    odometer: readOdometer(cells, map, defaults.odometerUnit, warn),
    priceCents: price.priceCents,
    currency: price.currency,
  };
  const details: Record<DetailField, unknown> = vehicle;
  for (const field of DETAIL_FIELDS) details[field] = readers[VEHICLE_FIELDS[field].kind](field);
  vehicle.photoUrls = readPhotos(cells, map, warn);
  return vehicle;
}

function isValue({ column, text }: Cell): boolean {
  return column.isVerbatim || !(isSpreadsheetError(text) || NOT_A_VALUE.test(text));
}

function readYear(cell: Cell | undefined, warn: Warn): number | null {
  if (!cell) return null;
  const year = parseYear(cell.text) ?? parseShortYear(cell.text);
  if (year === null && parseNumber(cell.text) !== 0) {
    const { min, max } = LIMITS.year;
    warn(`${describeCell(cell)} is not a year from ${min} to ${max}, so it was left out.`);
  }
  return year;
}

function readMpg(cell: Cell | undefined, warn: Warn): number | null {
  if (!cell) return null;
  const mpg = parseNumber(cell.text.replace(/mpge?$/i, '').trimEnd());
  if (mpg !== null && mpg <= HIGHEST_MPG) return mpg === 0 ? null : mpg;
  warn(`${describeCell(cell)} is not a number of miles per gallon, so it was left out.`);
  return null;
}
