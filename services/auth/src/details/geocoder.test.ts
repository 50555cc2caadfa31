import { readReply } from './geocoder';

const KEY = 'a-secret-key';
const UNREADABLE = 'Error parsing server response';

test('the first result is the address', () => {
  const results = [{ formatted_address: '2 Found Street' }, { formatted_address: 'Reno' }];
  expect(readReply(JSON.stringify({ status: 'OK', results }), KEY)).toEqual({
    address: '2 Found Street',
    geocodingError: null,
  });
});

test.each([
  [
    `{"status":"REQUEST_DENIED","error_message":"${KEY} is not ${KEY}."}`,
    '… is not …. (REQUEST_DENIED)',
  ],
  ['{"status":"ZERO_RESULTS","results":[]}', 'No address was found. (ZERO_RESULTS)'],
  ['{"status":"OK","results":[{"formatted_address":7}]}', UNREADABLE],
  ['<html>', UNREADABLE],
  ['null', UNREADABLE],
])('%s gives no address, and says why', (reply, geocodingError) => {
  expect(readReply(reply, KEY)).toEqual({ address: null, geocodingError });
});
