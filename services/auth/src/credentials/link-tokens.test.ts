import { DAY_MS } from '@forecourt/contracts';
import { KeyedBox } from '@forecourt/platform';
import { LinkTokens } from './link-tokens';

const tokensWith = (key) =>
  new LinkTokens(new KeyedBox(key.repeat(64)), { absoluteUrl: (path) => path });
const links = tokensWith('a');
const [page, token] = links.urlOf('/confirm', { email: 'a@example.test' }, 2).split('#');
const INVALID = 'This link is wrong or has expired.';

afterEach(() => jest.restoreAllMocks());

test('a link gives its data back until it expires', () => {
  const now = Date.now();
  jest.spyOn(Date, 'now').mockReturnValue(now + DAY_MS);
  expect(links.read(page, token)).toEqual({ email: 'a@example.test' });
  jest.spyOn(Date, 'now').mockReturnValue(now + 2 * DAY_MS + 1);
  expect(() => links.read(page, token)).toThrow(INVALID);
});

test('a token is good for no other page, and under no other key', () => {
  expect(() => links.read('/unlock', token)).toThrow(INVALID);
  expect(() => tokensWith('b').read(page, token)).toThrow(INVALID);
});

test.each([
  ['empty', ''],
  ['cut short', token.slice(0, -2)],
  ['of odd length', `${token}0`],
  ['altered', token.replace(/.$/, (last) => (last === '0' ? '1' : '0'))],
])('a token that is %s is refused', (_what, damaged) => {
  expect(() => links.read(page, damaged)).toThrow(INVALID);
});
