import { LIMITS } from '@forecourt/contracts';
import { LRUCache } from 'lru-cache';
import { detach } from '../text/cut-text';
import { localName } from '../text/parse-xml';
import { isPriceField } from './column-map';
import { isCost, squash } from './heading';
import { meaningOf, recognise, type Recognition } from './recognise';
import { TRAITS, type Meaning } from './vocabulary';

/** For a name found under a parent that is not understood. It yields to any better column. */
export const LOOSE_RANK = 20;

const KEY_RANK = 5;
const KEYED = new Set<Meaning>(['make', 'model', 'condition', 'status']);

/** Parents that only group a vehicle's own values. */
const GROUP =
  /^(vehicle|car|auto|listing|item|itemoffered|product|ad|node|source|offers?|general|basics?|main|summary|overview|media|ids?|identifiers?|identity|identification|colou?rs|prices|params?|parameters?|meta|acf|classification|fahrzeug|vehicule|veiculo)$|(attributes?|attrs?|propert(y|ies)|fields?|details?|specs?|specifications?|info|information|data|pricing)$/;
const ASIDE =
  /^(tradein|also|similar|related|recommend|compar|facet|filter|query|aggregation|previous|financ|leas(e|ing)|warrant|incentive|rebate|fees?$|video|document|review|service|inspection|registration)|history/;
const PARTY =
  /^(dealer|seller|store|rooftop|account|branch|location|address|contact|owner|author|provider|customer)/;
const PRICE_LIST = /(prices?|pricing|pricespecification)$/;
const PLAIN_VALUE = /^(value|val|text|content|cdata|rendered|raw|displayvalue|localdescription)$/;

/** Under any parent, these words can only be about the vehicle. */
const UNMISTAKABLE = new Set<Meaning>([
  'vin',
  'stockNumber',
  'year',
  'firstRegistered',
  ...TRAITS,
  'mileageCity',
  'mileageHighway',
  'odometer',
  'odometerUnit',
  'photos',
]);

const known = new LRUCache<string, { recognition: Recognition | null }>({ max: 5000 });

/** A branch about other cars, or about something else than the car as it is offered. */
export function isAside(name: string): boolean {
  return ASIDE.test(word(name));
}

/** A branch about a dealership or a person, whose name, id and photo are not the car's. */
export function isParty(name: string): boolean {
  return PARTY.test(word(name));
}

/** What a path of XML or JSON means: "pricing.internetPrice" is a price, "images.title" nothing. */
export function recognisePath(path: string): Recognition | null {
  if (path.length >= LIMITS.shortText) return null;
  let entry = known.get(path);
  if (!entry) {
    entry = { recognition: isCost(path) ? null : recogniseNames(path.split('.').map(localName)) };
    known.set(detach(path), entry);
  }
  return entry.recognition;
}

export function meaningAt(path: string): Meaning | null {
  return recognisePath(path)?.meaning ?? null;
}

function recogniseNames(names: string[]): Recognition | null {
  const parents = names.slice(0, -1);
  if (names.at(-1) === 'key') return recogniseKeyOf(parents);
  if (parents.some(isAside)) return null;
  for (let start = 0; start < names.length; start++) {
    const found = recogniseEnding(names.slice(start));
    const penalty = found && penaltyUnder(names.slice(0, start), found.meaning);
    if (found && penalty !== null) return { ...found, rank: found.rank + penalty };
  }
  return PLAIN_VALUE.test(word(names.at(-1) ?? '')) ? recogniseNames(parents) : null;
}

/** A record's key is its id, and that of <make key="BMW"> serves where no name is given. */
function recogniseKeyOf(parents: string[]): Recognition | null {
  if (parents.length === 0) return { meaning: 'ownId', rank: KEY_RANK };
  const found = recogniseNames(parents);
  return found && KEYED.has(found.meaning) ? { ...found, rank: found.rank + KEY_RANK } : null;
}

/** Reads "mileage.value" as one heading, and "prices.internet" as "internet price". */
function recogniseEnding(names: string[]): Recognition | null {
  const [parent = '', ...rest] = names;
  const joined = recognise(names.join(' '));
  if (joined || rest.length === 0 || !PRICE_LIST.test(word(parent))) return joined;
  const [kind = '', ...details] = rest;
  if (meaningOf(rest.at(-1) ?? '') === 'currency') return recognise('currency');
  return recognise([kind, 'price', ...details].join(' '));
}

/** Null where the parents make the name mean something else, as in "engine.model". */
function penaltyUnder(parents: string[], meaning: Meaning): number | null {
  if (meaning === 'dealerId') return parents.length;
  if (parents.some(isParty)) return null;
  const isSame = (other: Meaning | null) =>
    other === meaning ||
    (other === 'price' && isPriceField(meaning)) ||
    (other === 'engine' && meaning === 'fuelType');
  const telling = parents.filter((name) => !GROUP.test(word(name)) && !isSame(meaningOf(name)));
  if (telling.length === 0) return parents.length;
  const isLoose = UNMISTAKABLE.has(meaning) && telling.every((name) => meaningOf(name) === null);
  return isLoose ? LOOSE_RANK : null;
}

function word(name: string): string {
  return squash(localName(name.slice(0, LIMITS.shortText)));
}
