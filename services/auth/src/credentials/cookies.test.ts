import { formatCookie, readCookie } from './cookies';

test.each([
  ['https://cars.example.test', 'SameSite=None; Secure'],
  ['http://localhost:3000', 'SameSite=Lax'],
])('a cookie for %s is HttpOnly and %s', (publicUrl, sameSite) => {
  expect(formatCookie('abc', { name: 'id', path: '/', seconds: 60, publicUrl })).toBe(
    `id=abc; Max-Age=60; Path=/; HttpOnly; ${sameSite}`,
  );
});

test.each([
  ['id=abc', 'abc'],
  ['theme=dark; id=abc; other=1', 'abc'],
  ['not_id=abc', ''],
  [undefined, ''],
])('the header %j holds the id %j', (cookie, value) => {
  expect(readCookie({ headers: { cookie } }, 'id')).toBe(value);
});
