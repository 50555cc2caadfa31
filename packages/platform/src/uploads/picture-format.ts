/** By how a file starts, read as Latin-1. Not SVG, which is a program rather than a photo. */
const SIGNATURES = {
  jpeg: /^\xff\xd8\xff/,
  png: /^\x89PNG/,
  webp: /^RIFF.{4}WEBP/s,
  gif: /^GIF8/,
  tiff: /^(II[*+]\0|MM\0[*+])/,
  // These two share a container, which lists its brands first.
  avif: /^.{4}ftyp(.{4}){0,10}avi[fs]/s,
  heic: /^.{4}ftyp(.{4}){0,10}he(i[cmsx]|v[cx])/s,
};

export type PictureFormat = keyof typeof SIGNATURES;

/** Works on a damaged file too, and keeps anything that is no photo away from the decoders. */
export function pictureFormatOf(content: Buffer): PictureFormat | undefined {
  const start = content.toString('latin1', 0, 64);
  return (Object.keys(SIGNATURES) as PictureFormat[]).find((name) => SIGNATURES[name].test(start));
}
