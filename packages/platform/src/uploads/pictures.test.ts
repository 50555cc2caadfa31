import sharp from 'sharp';
import {
  firstHalfOf,
  HEIC_QUARTERS,
  heicPicture,
  noisyPicture,
  plainPicture,
  quarteredPicture,
  quartersOf,
} from '../../../../tests/support/pictures';
import { shrinkPicture } from './pictures';

const shrink = async (content) =>
  shrinkPicture({ fileName: 'car.jpg', content: await content }, { side: 64, fit: 'inside' });

const AS_DRAWN = 'red green blue white';

test.each([
  ['a progressive JPEG', (picture) => picture.jpeg({ progressive: true })],
  ['a CMYK JPEG', (picture) => picture.withIccProfile('cmyk').toColourspace('cmyk').jpeg()],
  ['a Display P3 JPEG', (picture) => picture.withIccProfile('p3').jpeg()],
  ['a 16-bit PNG', (picture) => picture.toColourspace('rgb16').png()],
  [
    'an interlaced PNG with a palette',
    (picture) => picture.png({ progressive: true, palette: true }),
  ],
  ['WebP', (picture) => picture.webp()],
  ['AVIF', (picture) => picture.avif()],
  ['GIF', (picture) => picture.gif()],
  ['TIFF', (picture) => picture.tiff({ compression: 'lzw' })],
])('%s becomes an sRGB JPEG of the same colours, whatever its name', async (_what, save) => {
  const shrunk = await shrink(save(quarteredPicture()).toBuffer());
  const expected = { format: 'jpeg', space: 'srgb', depth: 'uchar', width: 64, height: 32 };
  expect(await sharp(shrunk).metadata()).toMatchObject(expected);
  expect(await quartersOf(shrunk)).toBe(AS_DRAWN);
});

test.each(['srgb', 'rgb16'])('what is transparent in %s becomes white', async (space) => {
  const clear = plainPicture().ensureAlpha(0).toColourspace(space).png().toBuffer();
  expect(await quartersOf(await shrink(clear))).toBe('white white white white');
});

test('a motion photo loses the video that trails it', async () => {
  const video = Buffer.from('\0\0\0\x18ftypmp42 and the frames');
  const shrunk = await shrink(Buffer.concat([await quarteredPicture().jpeg().toBuffer(), video]));
  expect(await quartersOf(shrunk)).toBe(AS_DRAWN);
  expect(shrunk.includes('ftyp')).toBe(false);
});

test.each([
  [1, AS_DRAWN],
  [2, 'green red white blue'],
  [3, 'white blue green red'],
  [4, 'blue white red green'],
  [5, 'red blue green white'],
  [6, 'blue red white green'],
  [7, 'white green blue red'],
  [8, 'green white red blue'],
])('orientation %i is applied', async (orientation, quarters) => {
  const shrunk = await shrink(quarteredPicture().withMetadata({ orientation }).jpeg().toBuffer());
  expect(await quartersOf(shrunk)).toBe(quarters);
  expect((await sharp(shrunk).metadata()).width).toBe(orientation < 5 ? 64 : 32);
});

test.each([
  ['jpeg', {}],
  ['jpeg', { progressive: true }],
  ['png', {}],
  ['webp', {}],
  ['gif', {}],
  ['avif', { effort: 0 }],
])('%s %j that is cut short is refused as such', async (format, options) => {
  const whole = await noisyPicture().toFormat(format, options).toBuffer();
  for (const part of [whole.subarray(0, 30), firstHalfOf(whole), whole.subarray(0, -40)]) {
    await expect(shrink(part)).rejects.toThrow('"car.jpg" is cut short or damaged.');
  }
});

describe('a HEIC photo', () => {
  test('is turned upright, converted from Display P3 and stripped of its location', async () => {
    expect((await sharp(heicPicture()).metadata()).exif).toBeDefined();
    const shrunk = await shrink(heicPicture());
    const { format, width, height, exif } = await sharp(shrunk).metadata();
    expect([format, width, height, exif]).toEqual(['jpeg', 32, 64, undefined]);
    expect(await quartersOf(shrunk, 6)).toBe(HEIC_QUARTERS);
  });

  test('that is cut short is refused as such', async () => {
    for (const part of [heicPicture().subarray(0, 30), heicPicture().subarray(0, -300)]) {
      await expect(shrink(part)).rejects.toThrow('"car.jpg" is cut short or damaged.');
    }
  });

  test('over the limit is refused by the size that it states', async () => {
    const content = heicPicture();
    const size = content.indexOf('ispe') + 8;
    content.writeUInt32BE(12_000, size);
    content.writeUInt32BE(9000, size + 4);
    await expect(shrink(content)).rejects.toThrow('"car.jpg" is over the limit of 100 megapixels.');
  });
});

test.each([
  ['nothing', () => Buffer.alloc(0), '"car.jpg" is empty.'],
  ['a video', () => Buffer.from('\0\0\0\x14ftypqt  \0\0\0\0qt  '), '"car.jpg" is not a picture'],
])('%s is refused with its own advice', async (_what, content, message) => {
  await expect(shrink(content())).rejects.toThrow(message);
});
