import { HOUR_MS } from '@forecourt/contracts';
import { ServiceConfig } from '@forecourt/platform';
import { isSigned, picturesOf } from './photo-access';

const config = new ServiceConfig('vehicles', {
  ENCRYPTION_KEY: 'key',
  PUBLIC_URL: 'https://a.test',
});
const photos = [{ imageKey: 'large.jpg', avatarKey: 'small.jpg' }];

afterEach(() => jest.useRealTimers());

test('a signature opens its own file, for at least one hour and at most two', () => {
  jest.useFakeTimers();
  const [{ image }] = picturesOf({ photos, takedown: {} }, config);
  const signature = new URL(image.url).searchParams.get('signature');
  expect(isSigned('small.jpg', signature, config)).toBe(false);

  jest.advanceTimersByTime(HOUR_MS);
  expect(isSigned('large.jpg', signature, config)).toBe(true);
  jest.advanceTimersByTime(HOUR_MS);
  expect(isSigned('large.jpg', signature, config)).toBe(false);
});
