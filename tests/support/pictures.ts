import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';

export const plainPicture = (width = 64, height = 48) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });

export const asFile = (content, name = 'photo.jpg') => new File([content], name);

export const photoFile = async (name) => asFile(await plainPicture().jpeg().toBuffer(), name);

/** Noise, which keeps a file large enough to be cut in the middle of its pixels. */
export const noisyPicture = (width = 300, height = 200) =>
  sharp({
    create: { width, height, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 40 } },
  });

export const firstHalfOf = (content) => content.subarray(0, content.length / 2);

/** Muted, so that CMYK has them too. */
const QUARTERS = {
  red: [190, 70, 70],
  green: [80, 160, 90],
  blue: [70, 100, 170],
  white: [255, 255, 255],
};

/** 80 by 40, with a colour to each quarter, so that any turn or flip shows. */
export function quarteredPicture() {
  const squares = Object.values(QUARTERS).map(
    (rgb, n) =>
      `<rect x="${(n % 2) * 40}" y="${n < 2 ? 0 : 20}" width="40" height="20" fill="rgb(${rgb})"/>`,
  );
  return sharp(Buffer.from(`<svg width="80" height="40">${squares.join('')}</svg>`));
}

/** The colour in the middle of each quarter, in reading order. */
export async function quartersOf(content, tolerance = 25) {
  const small = sharp(content).removeAlpha().resize(8, 8, { fit: 'fill', kernel: 'linear' });
  const pixels = await small.raw().toBuffer();
  const colourAt = (place) => {
    const seen = [...pixels.subarray(3 * place, 3 * place + 3)];
    const isNear = (rgb) =>
      rgb.every((value, channel) => Math.abs(value - seen[channel]) < tolerance);
    return Object.keys(QUARTERS).find((name) => isNear(QUARTERS[name])) ?? seen;
  };
  return [9, 14, 49, 54].map(colourAt).join(' ');
}

/**
 * `quarteredPicture` at 256 by 128, as a phone held upright saves it: HEVC tiles in Display P3, with
 * a quarter turn and a location. sharp cannot write it, so libheif's `heif-enc` did.
 */
export const heicPicture = () => readFileSync(join(__dirname, 'quartered.heic'));

export const HEIC_QUARTERS = 'blue red white green';
