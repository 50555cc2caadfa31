import { LIMITS } from '@forecourt/contracts';
import { invalid, overLimit } from '../core';
import type { UploadedFile } from './form-parts';

/** Not SVG, which is a program rather than a photo. */
const PHOTO_FORMATS = ['jpeg', 'png', 'webp', 'gif', 'tiff', 'heif'];

/** Loaded on first use, as most processes never see a picture. */
async function loadSharp() {
  const { default: sharp } = await import('sharp');
  // Each upload is seen once, so a cache would only hold memory.
  sharp.cache(false);
  return sharp;
}

/**
 * Makes a JPEG of an upload: upright, and without its location or other metadata.
 * @param fit `inside` keeps the whole picture; `cover` crops it to a square.
 */
export async function shrinkPicture(
  { fileName, content }: UploadedFile,
  { side, fit }: { side: number; fit: 'inside' | 'cover' },
): Promise<Buffer> {
  const unreadable = (): never => {
    throw invalid({ image: `"${fileName}" is not a picture we can read. Save it as JPEG or PNG.` });
  };

  if (content.length === 0) unreadable();
  const sharp = await loadSharp();
  const { format, width, height } = await sharp(content, { limitInputPixels: false })
    .metadata()
    .catch(unreadable);
  if (!PHOTO_FORMATS.includes(format)) unreadable();
  if (width * height > LIMITS.photos.pixels) {
    throw overLimit(`"${fileName}" is over the limit of ${LIMITS.photos.pixels / 1e6} megapixels.`);
  }

  return sharp(content, { failOn: 'error' })
    .autoOrient()
    .resize(side, side, { fit, withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 82 })
    .toBuffer()
    .catch(unreadable);
}
