import { LIMITS } from '@forecourt/contracts';
import { invalid, overLimit } from '@forecourt/platform';
import sharp from 'sharp';

const LONGEST_SIDE = { image: 1600, avatar: 640 };

/** Not SVG, which is a program rather than a photo. */
const PHOTO_FORMATS = ['jpeg', 'png', 'webp', 'gif', 'tiff', 'heif'];

// Each upload is seen once, so a cache would only hold memory.
sharp.cache(false);

/** Makes the two JPEGs of a photo: upright, and without its location or other metadata. */
export async function resizePhoto(name: string, content: Buffer) {
  const unreadable = (): never => {
    throw invalid({ image: `"${name}" is not a picture we can read. Save it as JPEG or PNG.` });
  };

  if (content.length === 0) unreadable();
  const { format, width, height } = await sharp(content, { limitInputPixels: false })
    .metadata()
    .catch(unreadable);
  if (!PHOTO_FORMATS.includes(format)) unreadable();
  if (width * height > LIMITS.photos.pixels) {
    throw overLimit(`"${name}" is over the limit of ${LIMITS.photos.pixels / 1e6} megapixels.`);
  }

  const shrink = (source: Buffer, side: number) =>
    sharp(source, { failOn: 'error' })
      .autoOrient()
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .jpeg({ quality: 82 })
      .toBuffer()
      .catch(unreadable);

  const image = await shrink(content, LONGEST_SIDE.image);
  return { image, avatar: await shrink(image, LONGEST_SIDE.avatar) };
}
