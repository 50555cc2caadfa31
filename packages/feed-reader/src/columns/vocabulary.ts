import type { VehicleFieldName } from '@forecourt/contracts';

const NUMBER = '(number|num|nbr|no|nr|id|code)';
const COLOR = '(colou?r|paint)';
const PRICE = '(price|pricing|prc)(amount|amt|value)?(incl?(vat|gst|tax))?((in)?cents)?';
const DISTANCE = '(mi|miles|kms?|kilomet(er|re)s)';
const ODOMETER = '(odo|odome?te?r|odometre|mile?age|millage|mileagefromodometer|miles(or)?kms?)';
const ECONOMY = '(mpg|mile?age|epa|epampg|fueleconomy)';
const PHOTO = '(photo|image|img|picture|pic|foto|gallery)s?';

/**
 * What a normalized heading can mean. A pattern must match all of it, so "Cost Price", "Dealer Name"
 * and "Model Code" mean nothing. Where a meaning has several patterns, the earlier is the better
 * source. A vehicle's field is also recognized by its export heading, so it needs no entry here.
 */
export const VOCABULARY = {
  vin: [`(full)?(vin|niv)(17|${NUMBER})?|identification${NUMBER}`, `(chassis|serial)${NUMBER}?`],
  stockNumber: [`(dealer)?(stock|stk)(${NUMBER}|ref)?`],
  ownId: [
    `(unique|offer|ad|product)?id|sku|uuid|(ref|reference)${NUMBER}?|(unit|inventory|inv)${NUMBER}`,
    '(item|listing|vehicle|ad)(number|num|nbr|no|nr)|guid',
  ],
  dealerId: [
    `(dealer(ship)?|rooftop)s?${NUMBER}`,
    `(store|seller|branch|account)s?${NUMBER}`,
    'locations?(id|code)',
  ],
  title: ['(ad)?(title|headline|heading)|(year|yr)?make(and)?model(trim)?|ymmt?'],
  year: ['(model)?(year|yr)|year(model|ofmanufacture)', 'modeldate|(manufacture|build)year'],
  make: ['make', 'manufacturer|brand|mfr'],
  model: ['model|modal'],
  trim: [
    'trim(level|package)?',
    'variant|version|derivative|badge|submodel',
    'vehicleconfiguration',
  ],
  bodyStyle: ['body(style|type)?'],
  madeIn: ['madein|(country)?(of)?origin|countryofmanufacture|plantcountry'],
  driveType: ['drive(type)?'],
  driveTrain: ['drive(train|line)(type)?|drivewheels?(configuration)?'],
  interior: [
    `(interior|int)${COLOR}?|${COLOR}(interior|int)`,
    `(generic|base)(interior|int)${COLOR}|(interior|int)${COLOR}(generic|base)`,
  ],
  exterior: [
    `(exterior|ext|body)${COLOR}|exterior|${COLOR}(exterior|ext)`,
    COLOR,
    `(generic|base)(exterior|ext)?${COLOR}|(exterior|ext)${COLOR}(generic|base)`,
  ],
  transmission: ['(trans?miss?ion|trans|gearbox)(type)?'],
  engine: ['engine(type)?', 'engine(size|displacement)'],
  fuelType: ['(fuel|fule)(type)?'],
  mileageCity: [`(city|cty)${ECONOMY}|${ECONOMY}(city|cty)(mpg)?`],
  mileageHighway: [`(highway|hwy)${ECONOMY}|${ECONOMY}(highway|hwy)(mpg)?`],
  // A bare "Notes" is left out: it is often for staff only.
  description: [
    '(web|internet|online|ad|advert|long|full|marketing)(description|desc|text|copy)',
    'desc(riptions?)?|discription',
    '(sales|sellers?|dealer|web|internet|ad|public)(comments?|remarks)(onvehicle)?|(sellers?|public)notes',
  ],
  knownIssues: ['known(issues|faults|defects)'],

  specialPrice: [
    `((internet|web|website|online|sales?|special|promo(tion(al)?)?|discounted|reduced|clearance|now){1,2}|e)${PRICE}|pricenow`,
  ],
  price: [
    `(selling|sell|asking|ask|advertised|our|current|cash|lot|fixed|forecourt|consumer)?${PRICE}|asking`,
  ],
  listPrice: [`(retail|list|listed|listing|regular|standard)${PRICE}|retail`],
  currency: ['(price)?currency(code)?'],
  odometer: [
    `(current)?${ODOMETER}(reading|value|amount)?((in)?${DISTANCE})?|${DISTANCE}(driven)?`,
  ],
  odometerUnit: [`(${ODOMETER}|distance)(units?(code|text)?|uom|type)`],
  photos: [
    `(main|primary|featured|hero|cover)${PHOTO}(url|link)?`,
    `(all)?${PHOTO}\\d*(url|uri|link|src|path|href|contenturl|ref)?s?(list|gallery)?\\d*`,
    `(additional|extra|other|more|gallery)${PHOTO}(url|link)?s?\\d*`,
  ],

  condition: [
    'new(or)?used(cpo|certified|flag|indicator)?|used(or)?new|nu|stateofvehicle',
    'condition|cond',
  ],
  isNew: ['(is)?new(flag)?'],
  isUsed: ['(is)?(used|preowned)(flag)?'],
  isCertified: ['(is)?(oem|factory)?(certified|cpo)(preowned|used|flag)?'],
  status: ['(sales?|stock|lot|inventory|inv|unit)?status|availability'],
  isSold: ['(is)?sold(flag)?'],
  isAvailable: ['(is)?(available|forsale)'],
  soldDate: ['sold(date|on|at)|datesold'],

  // Words with two meanings, which their values decide between.
  saleDate: ['saledate|dateofsale'],
  style: ['style'],
  series: ['series'],
  type: ['(stock|sale|inventory|inv|unit)?type|category|class'],
  name: ['name|vehicle|car'],
  unit: ['units?'],
  comments: ['comments?|remarks', 'content|summary'],
  plate: [`(reg|rego|registration|vrm|(licen[cs]e|number)?plate)${NUMBER}?`],
  firstRegistered: [
    '(date(of)?(vehicle)?)?first(registration|registered|reg)(date)?|reg(istration)?(date|year)',
  ],
} as const;

export type Meaning = keyof typeof VOCABULARY | VehicleFieldName;

/** The text fields that describe the vehicle itself. */
export const TRAITS: Meaning[] = [
  'make',
  'model',
  'trim',
  'bodyStyle',
  'engine',
  'fuelType',
  'transmission',
  'driveType',
  'driveTrain',
  'exterior',
  'interior',
];
