import type { FeedField } from '@forecourt/contracts';
import { isMostly } from '../core/sample';
import { isFullVin } from '../values/identifiers';
import { isMake, isShortName } from '../values/makes';
import { isAmount } from '../values/number';
import { parseCondition } from '../values/state';
import { isModelYear } from '../values/year';
import { fieldsOf, isUnassigned, type Candidate } from './candidate';
import { normalizeHeading } from './heading';
import { isUnrelatedBranch, isContactBranch } from './recognize-path';
import { isBodyStyle } from './resolve-meaning';

type Test = (value: string) => boolean;

const LONGEST_NAME = 40;

const matching =
  (pattern: RegExp): Test =>
  (value) =>
    value.length <= LONGEST_NAME && pattern.test(value);

/** Values that identify their column under any heading. */
const CONCLUSIVE: [FeedField, Test][] = [
  ['vin', isFullVin],
  ['year', isModelYear],
  ['make', isMake],
  // A letter is not enough: N may as well be no.
  ['condition', (value) => value.length > 1 && parseCondition(value) !== null],
];

/** Trusted only where the headings say little, since a clear header would have named these. */
const SUGGESTIVE: [FeedField, Test][] = [
  ['title', isShortName],
  ['odometer', matching(/^\d[\d\s.,]*(km|mi|miles)$/i)],
  ['transmission', matching(/\b(automatic|manual|cvt|continuously variable)\b/i)],
  ['fuelType', matching(/^(gas(oline)?|petrol|diesel|electric|hybrid|flex.?fuel)( fuel)?$/i)],
  ['driveTrain', matching(/^([afr4]wd|4x[24]|(all|front|rear|four|4).wheel.drive)$/i)],
  ['bodyStyle', (value) => value.length <= LONGEST_NAME / 2 && isBodyStyle(value)],
];

const ABOUT_SOMETHING_ELSE =
  /trade|previous|dealer|seller|franchise|warrant|expir|since|acquir|sold|engine|weight|displace|capacity|cc$|ccm|hubraum|tire|tyre|brake|batter|price|zip|post|discount|rebate|saving|deposit|down|fee|tax|amount|time|creat|updat|inspect|servic|rpm|towing|payload/;
const IMAGE_ADDRESS = /^https?:\/\/\S+\.(jpe?g|png|webp|avif)\b/i;
const ADDRESS = /^https?:\/\//i;
const UNDER_PHOTOS = /(photo|image|picture|gallery)s?\./i;
const THUMBNAIL = /thumb/i;
const NOT_A_PHOTO = /logo|sticker|badge|icon|carfax|report|dealer|seller|invoice|doc|scan|video|qr/;

/** Gives the fields that no heading names to the columns whose values show them. Never a price. */
export function guessByValues(candidates: Candidate[], isHeaderClear: boolean): void {
  const taken = fieldsOf(candidates);
  if (taken.has('isNew') || taken.has('isUsed')) taken.add('condition');
  for (const [field, test] of isHeaderClear ? CONCLUSIVE : [...CONCLUSIVE, ...SUGGESTIVE]) {
    if (taken.has(field)) continue;
    const [only, ...rivals] = columnsMatching(candidates, test);
    if (only && rivals.length === 0) only.field = field;
  }
  if (!isHeaderClear && !taken.has('model')) guessModel(candidates);
  // Choosing one column of photos does not undo the guess for the others.
  if (candidates.some(({ field, isChosen }) => field === 'photos' && !isChosen)) return;
  const photos = candidates.filter(holdsPhotos);
  const whole = photos.filter(({ heading }) => !THUMBNAIL.test(heading));
  for (const candidate of whole.length > 0 ? whole : photos) candidate.field = 'photos';
}

/** The open columns whose values mostly pass the test, less any that only repeat another. */
export function columnsMatching(candidates: Candidate[], test: Test): Candidate[] {
  const found = candidates.filter(
    (candidate) =>
      isUnassigned(candidate) && isAboutTheVehicle(candidate) && isMostly(candidate.values, test),
  );
  const contents = found.map(({ values }) => values.join());
  return found.filter((_, index) => contents.indexOf(contents[index] ?? '') === index);
}

function isAboutTheVehicle({ heading }: Candidate): boolean {
  const isElsewhere = heading
    .split('.')
    .some((name) => isUnrelatedBranch(name) || isContactBranch(name));
  return !isElsewhere && !ABOUT_SOMETHING_ELSE.test(normalizeHeading(heading));
}

/** Models are too many to list, but they follow the make. */
function guessModel(candidates: Candidate[]): void {
  const make = candidates.find(({ field }) => field === 'make');
  const next = make && candidates.find(({ index }) => index === make.index + 1);
  if (!next || !isUnassigned(next)) return;
  const isName = (value: string) => value.length <= LONGEST_NAME && !isAmount(value);
  if (isMostly(next.values, isName)) next.field = 'model';
}

function holdsPhotos(candidate: Candidate): boolean {
  const { heading, values } = candidate;
  if (!isUnassigned(candidate) || NOT_A_PHOTO.test(normalizeHeading(heading))) return false;
  if (heading.split('.').slice(0, -1).some(isUnrelatedBranch)) return false;
  const address = UNDER_PHOTOS.test(heading) ? ADDRESS : IMAGE_ADDRESS;
  return isMostly(values, (value) => address.test(value));
}
