import iconv from 'iconv-lite';
import { inflateSync } from 'node:zlib';
import { system } from '../support/shared';
import { withOperatorFiles } from '../support/site-gateway';

async function download(url, init?) {
  const response = await fetch(url, init);
  const bytes = Buffer.from(await response.arrayBuffer());
  return { status: response.status, headers: Object.fromEntries(response.headers), bytes };
}

/** pdfkit writes text as hex strings of Windows-1252, in deflated streams. */
function textOf(pdf) {
  const hex = [...pdf.toString('latin1').matchAll(/\nstream\n(.*?)\nendstream/gs)]
    .map(([, stream]) => inflateSync(Buffer.from(stream, 'latin1')).toString())
    .flatMap((page) => page.match(/(?<=<)[0-9a-f]+(?=>)/g));
  return iconv.decode(Buffer.from(hex.join(''), 'hex'), 'windows-1252');
}

test.each([
  ['terms', 'Terms of Service'],
  ['eula', 'End User Licence Agreement'],
  ['privacy', 'Privacy Policy'],
])('%s.pdf opens in the tab, and says first that it is a template', async (name, title) => {
  const { headers, bytes } = await download(`${system.url}/site/${name}.pdf`);
  expect(headers).toMatchObject({
    'content-type': 'application/pdf',
    'content-disposition': `inline; filename="${name}.pdf"`,
    'content-security-policy': "frame-ancestors 'self'",
  });
  expect(textOf(bytes)).toMatch(new RegExp(`^${title}This is a template, not legal advice`));
});

test('the clip is small, starts before it has loaded, and is served in ranges', async () => {
  const url = `${system.url}/site/promo-video`;
  const { headers, bytes } = await download(url);
  expect(headers).toMatchObject({
    'content-type': 'video/mp4',
    'accept-ranges': 'bytes',
    'cache-control': 'public, max-age=300',
  });
  expect(bytes.length).toBeLessThan(300_000);
  expect(bytes.toString('latin1').match(/moov|mdat/)[0]).toBe('moov');

  const part = await download(url, { headers: { range: 'bytes=4-7' } });
  expect([part.status, part.bytes.toString()]).toEqual([206, 'ftyp']);
  expect(part.headers['content-range']).toBe(`bytes 4-7/${bytes.length}`);
  expect((await download(url, { headers: { range: 'bytes=999999-' } })).status).toBe(416);
  const revalidation = { 'if-none-match': headers.etag, 'cache-control': 'max-age=0' };
  expect((await download(url, { headers: revalidation })).status).toBe(304);
  const head = await download(url, { method: 'HEAD' });
  expect(head.headers['content-length']).toBe(String(bytes.length));
});

test.each(['/site', '/site/', '/site/cookies.pdf', '/site/terms.pdf/x'])(
  '%s is a 404 and not the portal',
  async (path) => {
    expect((await download(system.url + path)).status).toBe(404);
  },
);

test("serves the operator's files for what they hold", async () => {
  const { bytes: pdf } = await download(`${system.url}/site/eula.pdf`);
  const { bytes: clip } = await download(`${system.url}/site/promo-video`);
  const files = {
    TERMS_FILE: iconv.encode('# Café terms\r\nThe fee is “€49”.', 'utf-16le', { addBOM: true }),
    PRIVACY_FILE: pdf,
    PROMO_VIDEO_FILE: clip.subarray(0, 5000),
  };
  await withOperatorFiles(files, async (url) => {
    const terms = await download(`${url}/site/terms.pdf`);
    expect(textOf(terms.bytes)).toBe('Café termsThe fee is “€49”.Page 1 of 1');
    expect((await download(`${url}/site/privacy.pdf`)).bytes).toEqual(pdf);
    const video = await download(`${url}/site/promo-video`);
    expect([video.headers['content-type'], video.bytes.length]).toEqual(['video/mp4', 5000]);
  });
});

test('an unfit file stops the start', async () => {
  await expect(withOperatorFiles({ EULA_FILE: '利用規約' }, () => null)).rejects.toThrow(
    /^Exit 1: .*EULA_FILE names .*U\+5229.* on line 1/,
  );
});
