import { Readable } from 'node:stream';
import { OutboundError } from '../../outbound';
import { explainingSheetFaults, sheetExportUrl } from './google-sheets';

const SHEETS = 'https://docs.google.com/spreadsheets';

test.each([
  ['/d/1A-b_/edit?usp=sharing', '/d/1A-b_/export?format=csv'],
  ['/d/1A/edit?gid=5#gid=77&range=A1', '/d/1A/export?format=csv&gid=77'],
  ['/u/1/d/1A/htmlview?gid=0', '/d/1A/export?format=csv&gid=0'],
  ['/d/1A?resourcekey=0-k', '/d/1A/export?format=csv&resourcekey=0-k'],
  ['/d/e/2PACX-1/pubhtml', '/d/e/2PACX-1/pub?output=csv'],
  ['/d/e/2PACX-1/pubhtml?gid=9&single=true', '/d/e/2PACX-1/pub?output=csv&gid=9&single=true'],
  ['/d/e/2PACX-1/pub?output=html', '/d/e/2PACX-1/pub?output=csv'],
])('%s is fetched as %s', (link, exported) => {
  expect(sheetExportUrl(SHEETS + link)).toBe(`${SHEETS}${exported}`);
});

test.each(['/d/1A/export?format=xlsx', '/d/1A/gviz/tq?tqx=out:csv', '/d/e/2P/pub?output=tsv'])(
  '%s is a download already',
  (link) => expect(sheetExportUrl(SHEETS + link)).toBe(SHEETS + link),
);

test.each([
  'https://docs.google.com/document/d/1A/edit',
  'https://docs.google.com.cars.test/spreadsheets/d/1A/edit',
  'not a link',
])('%s is no sheet', (link) => expect(sheetExportUrl(link)).toBeNull());

test.each([
  [401, /Anyone with the link/],
  [400, /no longer has the tab/],
  [503, /^As it came$/],
])('status %i is explained', async (status, message) => {
  const opening = Promise.reject(new OutboundError('As it came', { status }));
  await expect(explainingSheetFaults(opening)).rejects.toThrow(message);
});

test('a sign-in page means that the sheet is private', async () => {
  const answer = (contentType) => Promise.resolve({ contentType, bytes: Readable.from([]) });
  await expect(explainingSheetFaults(answer('text/html; charset=utf-8'))).rejects.toThrow(
    /private/,
  );
  expect(await explainingSheetFaults(answer('text/csv'))).toHaveProperty('bytes');
});
