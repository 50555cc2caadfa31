import { asRequest, log, readSettings } from '@forecourt/platform';
import { inspect } from 'node:util';
import { closeAll, serve } from '../../outbound/testing/loopback';
import { builtDecoder } from '../testing/built-decoder';
import { VinService } from '../vin.service';
import { VIN_SETTINGS } from '../vin.settings';
import { chooseProvider } from './choose-provider';

const VIN = '1HGCM82633A004352';
const KEY = 'the-secret-key';
const OFFLINE_ANSWER = { make: 'Honda', model: 'Accord', trim_level: 'EX-V6' };

const offline = builtDecoder();
const withoutData = builtDecoder({ dataPath: `${__filename}.missing` });
let warn;

beforeAll(() => offline.decode(VIN));
beforeEach(() => {
  warn = jest.spyOn(log, 'warn').mockImplementation();
  jest.spyOn(log, 'error').mockImplementation();
});
afterEach(async () => {
  jest.restoreAllMocks();
  await closeAll();
});
afterAll(() => offline.onApplicationShutdown());

const providerFrom = (environment) => chooseProvider(readSettings(VIN_SETTINGS, environment));

const answering =
  (body, status = 200, headers = {}) =>
  (_request, response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));

/** The real client, set up as an operator would, in front of a stand-in. */
async function standIn(name, handler, fallback = offline) {
  const site = await serve(handler);
  const provider = providerFrom({
    VIN_PROVIDER: name,
    VIN_PROVIDER_URL: `${site.url}/base/`,
    VIN_PROVIDER_KEY: KEY,
  });
  const service = new VinService(fallback, provider);
  const decode = async (vin = VIN) =>
    (await asRequest(undefined, () => service.decode(vin))).specification;
  return { decode, requests: site.seen.requests };
}

test("the specification's provider gets its key, and its answer is tidied", async () => {
  const specification = {
    year: '2012',
    make: 'BMW',
    model: '5-SERIES',
    trim_level: 'No data',
    fuel_type: null,
    transmission: '6-Speed Manual | 8-Speed Automatic',
    engine: '3.0L L6 DOHC 24V',
    highway_mileage: '29 - 31 miles/gallon',
    city_mileage: 19,
    made_in: 'GERMANY',
    style: 'SEDAN 4-DR',
    drive_type: 'RWD',
  };
  const { decode, requests } = await standIn(
    'rapidapi',
    answering({ success: true, specification }),
  );

  expect(await decode(VIN.toLowerCase())).toEqual({
    ...specification,
    model: '5-Series',
    trim_level: null,
    transmission: null,
    highway_mileage: '29 miles/gallon',
    city_mileage: '19 miles/gallon',
    made_in: 'Germany',
    style: 'Sedan 4-door',
  });
  expect(requests[0].url).toBe(`/base/decode_vin?vin=${VIN}`);
  expect(requests[0].headers['x-rapidapi-key']).toBe(KEY);

  expect(await decode(VIN.slice(0, 16))).toMatchObject(OFFLINE_ANSWER);
  expect(requests).toHaveLength(1);
});

test("NHTSA's answer is used despite a failed check digit, and it is sent no key", async () => {
  const result = {
    ErrorCode: '1,14',
    ModelYear: '2019',
    Make: 'KIA',
    Model: 'Sorento',
    Trim: 'L, LX',
    BodyClass: 'Sport Utility Vehicle (SUV)/Multi-Purpose Vehicle (MPV)',
    DisplacementL: '2.359737216',
    EngineCylinders: '4',
    FuelTypePrimary: 'Gasoline',
    FuelTypeSecondary: '',
    Turbo: 'Not Applicable',
    TransmissionStyle: 'Manual/Standard',
    TransmissionSpeeds: '6',
    DriveType: 'AWD/All-Wheel Drive',
    PlantCountry: 'UNITED STATES (USA)',
  };
  const { decode, requests } = await standIn('nhtsa', answering({ Results: [result] }));

  expect(await decode()).toEqual({
    year: '2019',
    make: 'Kia',
    model: 'Sorento',
    trim_level: null,
    fuel_type: 'Gasoline',
    transmission: '6-speed Manual',
    engine: '2.4L 4-cylinder',
    highway_mileage: null,
    city_mileage: null,
    made_in: 'United States',
    style: 'SUV',
    drive_type: 'AWD',
  });
  expect(requests[0].url).toBe(`/base/api/vehicles/DecodeVinValues/${VIN}?format=json`);
  expect(inspect(requests[0].headers)).not.toContain(KEY);
});

const GUESS = { Make: 'ACME', Model: 'Guess' };

test.each([
  ['rapidapi', 'says no', answering({ success: false, specification: { make: 'A', model: 'B' } })],
  ['rapidapi', 'answers 422', answering({ message: 'Invalid VIN' }, 422)],
  [
    'nhtsa',
    'reports errors under 200',
    answering({ Results: [{ ...GUESS, ErrorCode: '1,5,14' }] }),
  ],
  ['nhtsa', 'knows only the make', answering({ Results: [{ Make: 'HONDA', ErrorCode: '8' }] })],
])('when %s %s, the offline decoder answers', async (name, _case, handler) => {
  expect(await (await standIn(name, handler)).decode()).toMatchObject(OFFLINE_ANSWER);
  expect(warn).not.toHaveBeenCalled();
});

test.each([
  ['rapidapi', 'refuses the key', answering({ message: `Bad key ${KEY}` }, 403), /answered 403/],
  ['rapidapi', 'sends a page', answering(`${KEY} <html>`), /JSON object/],
  ['rapidapi', 'redirects', answering('', 302, { location: '/elsewhere' }), /answered 302/],
  ['rapidapi', 'hangs up', (request) => request.socket.destroy(), /other side closed/],
  ['nhtsa', 'has no result', answering({ Results: [] }), /without a result/],
  ['nhtsa', 'stalls in mid-answer', (_request, response) => response.write('{'), /timeout/],
])('when %s %s, that is logged without the key', async (name, _case, handler, reason) => {
  const { decode, requests } = await standIn(name, handler);
  expect(await decode()).toMatchObject(OFFLINE_ANSWER);
  expect(requests).toHaveLength(1);

  const logged = inspect(warn.mock.calls, { depth: null });
  expect(logged).toMatch(reason);
  expect(logged).not.toContain(KEY);
});

test('with no offline data, part of an answer is kept, and no answer says to type', async () => {
  const makeOnly = answering({ Results: [{ Make: 'HONDA', ErrorCode: '8' }] });
  const partly = await standIn('nhtsa', makeOnly, withoutData);
  expect(await partly.decode()).toMatchObject({ make: 'Honda', model: null });

  await expect(new VinService(withoutData).decode(VIN)).rejects.toMatchObject({
    status: 503,
    code: 'decoder_unavailable',
    message: expect.stringContaining("Type the vehicle's details"),
  });
});

test.each([
  [{ VIN_PROVIDER: 'rapidapi' }, /^VIN_PROVIDER_KEY is missing/],
  [{ VIN_PROVIDER: 'other' }, /offline, rapidapi or nhtsa/],
  [{ VIN_PROVIDER_KEY: `${KEY}\nmore` }, /^VIN_PROVIDER_KEY is not valid(?!.*secret)/s],
  [
    { VIN_PROVIDER_URL: `https://vin.invalid/?key=${KEY}` },
    /^VIN_PROVIDER_URL is not valid(?!.*secret)/s,
  ],
])('the settings %j stop the start', (environment, message) => {
  expect(() => providerFrom(environment)).toThrow(message);
});
