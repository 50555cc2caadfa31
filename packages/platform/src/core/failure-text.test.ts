import { unavailable } from '.';
import { failureText } from './failure-text';

test('an outage is told by its causes', () => {
  const cause = new Error('vehicles/events/deal failed', { cause: new Error('ECONNREFUSED') });
  expect(failureText(Object.assign(unavailable(), { cause }))).toBe(
    'vehicles/events/deal failed: ECONNREFUSED',
  );
});

test.each([
  ['451 <ann@example.test>: try\r\nlater', '451 <[address]>: try later'],
  ['No answer from sftp://ann:secret@example.test/lot?key=1 today', 'No answer from [URL] today'],
  ['E11000 index: vin_1 dup key: { vin: "TESTCAR" }', 'E11000 index: vin_1'],
  ['x'.repeat(5000), 'x'.repeat(300)],
])('what a server quotes is left out (%#)', (message, shown) => {
  expect(failureText(new Error(message))).toBe(shown);
});
