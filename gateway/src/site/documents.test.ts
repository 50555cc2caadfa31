import { StartupError } from '@forecourt/platform/core';
import iconv from 'iconv-lite';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DOCUMENTS, loadDocument } from './documents';
import { printable } from './printable';
import { findVideo } from './promo-video';

const folder = mkdtempSync(join(tmpdir(), 'forecourt-test-'));
const path = join(folder, 'upload.pdf');
afterAll(() => rmSync(folder, { recursive: true }));

function saved(content) {
  writeFileSync(path, content);
  return path;
}
const load = (content) => loadDocument(DOCUMENTS[0], saved(content));

const TEXT = `# Café Motors’ terms

## Fees
The fee is €49 a month, and it is due on the first working day of
each month.
#1 rule: <b>pay</b>.

### Ways to pay
- Card
* Transfer

1 High Street
Zürich
`;

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a BOM and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['decomposed accents and CR', TEXT.normalize('NFD').replaceAll('\n', '\r')],
  ['UTF-16 with a BOM', iconv.encode(TEXT, 'utf-16le', { addBOM: true })],
  ['UTF-16BE without one', iconv.encode(TEXT, 'utf-16be')],
  ['Windows-1252', iconv.encode(TEXT, 'windows-1252')],
  ['unseen characters', TEXT.replace('## ', '##\u00a0').replace('first', '\ufb01r\u200bst')],
])('reads text saved as %s, whatever the file is called', async (_form, content) => {
  expect(await load(content)).toEqual({
    title: 'Café Motors’ terms',
    notice: null,
    blocks: [
      { kind: 'heading', text: 'Fees' },
      {
        kind: 'paragraph',
        text: 'The fee is €49 a month, and it is due on the first working day of each month.\n#1 rule: <b>pay</b>.',
      },
      { kind: 'subheading', text: 'Ways to pay' },
      { kind: 'list', items: ['Card', 'Transfer'] },
      { kind: 'paragraph', text: '1 High Street\nZürich' },
    ],
  });
});

test('a numbered first heading is a section and not the title', async () => {
  expect(await load('# 1. Scope\nEverything.')).toMatchObject({
    title: 'Terms of Service',
    blocks: [{ kind: 'heading', text: '1. Scope' }, { text: 'Everything.' }],
  });
});

test.each([
  '<script>alert(1)</script>',
  '[Pay here](javascript:alert(1)) and **now** &amp; \\*later\\*',
  '[fees]: https://example.test/fees',
  'You agree:\n1. To pay.\n3. To be kind.',
  'Signed\n---\n> the operator\n```',
])('leaves other Markdown and HTML as typed: %j', async (text) => {
  expect((await load(text)).blocks).toEqual([{ kind: 'paragraph', text }]);
});

test('reads the looser headings and bullets of a word processor', async () => {
  const wrapped = 'A fee that is not paid within thirty days of its invoice date';
  expect(
    await load(`#Terms\n  • ${wrapped}\n  is doubled.\n\n• No refunds.\nAsk us.`),
  ).toMatchObject({
    title: 'Terms',
    blocks: [
      { kind: 'list', items: [`${wrapped} is doubled.`, 'No refunds.'] },
      { kind: 'paragraph', text: 'Ask us.' },
    ],
  });
});

test.each(DOCUMENTS)('the $name template has only characters that a PDF shows', ({ template }) => {
  expect(printable(template)).toBe(template);
});

test.each([
  ['is empty', ''],
  ['has no text', '\ufeff \r\n'],
  ['is neither a PDF nor plain text', 'PK\x03\x04\x14\0word/document.xml'],
  ['is neither a PDF nor plain text', '{\\rtf1\\ansi Terms}'],
  ['is a PDF whose end is missing', '%PDF-1.7\n1 0 obj'],
  ['has "Ł" (U+0141) on line 3', '# Terms\r\n\r\nŁódź'],
  ['is over the limit of 200,000 characters', 'a'.repeat(200_001)],
  ['is over the limit of 10 MB', Buffer.alloc(10 * 1024 * 1024 + 1)],
])('refuses a file that %s', async (cause, content) => {
  await expect(load(content)).rejects.toThrow(`TERMS_FILE names ${path}, which ${cause}`);
});

test('refuses a folder and a missing file', async () => {
  await expect(loadDocument(DOCUMENTS[1], folder)).rejects.toThrow(/^EULA_FILE .* is a folder/);
  const missing = findVideo(join(folder, 'none'));
  await expect(missing).rejects.toThrow(/^PROMO_VIDEO_FILE .* does not exist/);
  await expect(missing).rejects.toBeInstanceOf(StartupError);
});

test('knows a video by its first bytes', async () => {
  const find = (start) => findVideo(saved(Buffer.from(start, 'latin1')));
  expect((await find('\x1aE\xdf\xa3\x9fB\x82\x84webm')).type).toBe('video/webm');
  await expect(find('\0\0\0\x18ftypheic')).rejects.toThrow('is not an MP4 or WebM video');
  await expect(find('GIF89a')).rejects.toThrow('is not an MP4 or WebM video');
});
