import { maskPassword, readFeedUrl } from './feed-url';

const SCHEMES = ['http', 'https', 'ftp', 'ftps', 'sftp'];

test.each(SCHEMES)('%s: a masked password is kept for the same account only', (scheme) => {
  const stored = readFeedUrl(`${scheme}://joe:secret@a.test/cars.csv`, null);
  expect(maskPassword(stored)).toBe(`${scheme}://joe:****@a.test/cars.csv`);
  expect(readFeedUrl(`${scheme}://joe:****@a.test/new.csv`, stored)).toContain(
    ':secret@a.test/new',
  );

  const others = [
    ...['joe:****@b.test', 'joe:****@a.test:2222', 'ann:****@a.test'].map(
      (to) => `${scheme}://${to}`,
    ),
    ...SCHEMES.filter((other) => other !== scheme).map((other) => `${other}://joe:****@a.test`),
  ];
  for (const other of others) {
    expect(() => readFeedUrl(`${other}/cars.csv`, stored)).toThrow(/Type the feed's password/);
  }
});

test.each(['p@ss', 'a/b', 'go#1?', 'a:b c', 'back\\slash'])(
  'the password %s can be pasted as it is',
  (password) => {
    for (const scheme of SCHEMES) {
      const address = readFeedUrl(`${scheme}://joe@cars.test:${password}@a.test/cars.csv`, null);
      expect(decodeURIComponent(new URL(address).password)).toBe(password);
      expect(maskPassword(address)).toBe(`${scheme}://joe%40cars.test:****@a.test/cars.csv`);
    }
  },
);

test.each([
  ['file:///cars.csv', /full address/],
  ['sftp:cars.csv', /full address/],
  ['sftp://a.test/cars.csv', /Put the login/],
  ['ftp://a.test/out/', /file's name/],
  ['ftps://a.test', /file's name/],
  ['ftp://joe:2024#go@a.test/cars.csv', /# as %23/],
  ['sftp://joe:p@ss/1@a.test/cars.csv', /\/ as %2F/],
])('%s is refused', (typed, message) => {
  expect(() => readFeedUrl(typed, null)).toThrow(message);
});

test('an "@" in the path is no password', () => {
  const typed = 'sftp://joe:secret@a.test/home/joe@cars.test/cars.csv';
  expect(readFeedUrl(typed, null)).toBe(typed);
});
