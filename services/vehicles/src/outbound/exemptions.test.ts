import { Exemptions } from './exemptions';

test.each([
  ['Feeds.LAN', 'http://feeds.lan:8080/a', true],
  ['feeds.lan', 'http://other.feeds.lan/a', false],
  ['feeds.lan', 'http://feeds.lan@other.lan/a', false],
  ['feeds.lan:80', 'http://FEEDS.lan/a', true],
  ['feeds.lan:80', 'https://feeds.lan/a', false],
  ['feeds.lan:443', 'https://feeds.lan/a', true],
  ['feeds.lan:22', 'sftp://FEEDS.lan/a', true],
  ['feeds.lan:21', 'ftps://feeds.lan/a', true],
  ['feeds.lan:80', 'ftp://feeds.lan/a', false],
  ['[FD00:0::1]:81', 'http://[fd00::1]:81/', true],
  ['[fd00::1]:81', 'http://[fd00::1]:82/', false],
])('the host %s covers %s: %s', (entry, url, covered) => {
  expect(new Exemptions([entry], []).cover(new URL(url))).toBe(covered);
});

test.each([
  ['http://demo.lan/demo/', 'HTTP://u:p@DEMO.lan:80/demo/feed.csv', true],
  ['http://demo.lan/demo/', 'http://demo.lan/demo/../mailbox', false],
  ['http://demo.lan/demo/', 'http://demo.lan/demo/%2e%2e/mailbox', false],
  ['http://demo.lan/demo/', 'http://demo.lan/demo/..%2Fmailbox', false],
  ['http://demo.lan:300', 'http://demo.lan:3001/', false],
  ['http://demo.lan', 'http://demo.lan.other.lan/', false],
])('the prefix %s covers %s: %s', (prefix, url, covered) => {
  expect(new Exemptions([], [prefix]).cover(new URL(url))).toBe(covered);
});

test.each(['http://feeds.lan', 'fd00::1', '*.lan', 'feeds.lan/a'])('%s is no host', (entry) => {
  expect(() => new Exemptions([entry], [])).toThrow(/Write host, host:port/);
});
