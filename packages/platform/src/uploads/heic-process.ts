// The child of convertHeic. It answers one photo, and is then ended.
import decode from 'heic-decode';
import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';

export interface HeicRequest {
  content: Buffer;
  /** Neither side is shrunk below this, so that the picture can still be cropped to a square. */
  side: number;
  maxPixels: number;
}

export type HeicAnswer = { png: Buffer } | { fault: 'damaged' | 'tooLarge' };

async function convert({ content, side, maxPixels }: HeicRequest): Promise<HeicAnswer> {
  if (isCutShort(content)) return { fault: 'damaged' };
  // This reads only the headers. The library's types leave out the size that it gives.
  const [image] = await decode.all({ buffer: content });
  if (!image) return { fault: 'damaged' };
  const { width, height } = image as typeof image & { width: number; height: number };
  if (width * height > maxPixels) return { fault: 'tooLarge' };

  // sharp cannot decode HEVC, but does read the headers. Its limits refuse a phone's many tiles.
  const { icc } = await sharp(content, { unlimited: true }).metadata();
  const { data, ...decoded } = await image.decode();
  const png = await sharp(data, { raw: { ...decoded, channels: 4 } })
    .resize(side, side, { fit: 'outside', withoutEnlargement: true })
    .png({ compressionLevel: 0 })
    .toBuffer();
  return { png: icc ? withProfile(png, icc) : png };
}

/** The decoder would leave the missing tiles blank. They are in the box `mdat`, which has a length. */
function isCutShort(content: Buffer): boolean {
  let start = 0;
  while (start < content.length) {
    const stated = content.readUInt32BE(start);
    // 1 means that a longer number follows, and 0 that the box runs to the end.
    const end = start + (stated === 1 ? Number(content.readBigUInt64BE(start + 8)) : stated);
    if (end === start) return false;
    if (content.toString('latin1', start + 4, start + 8) === 'mdat') return end > content.length;
    start = end;
  }
  return start > content.length;
}

const PNG_HEADER_BYTES = 33;

/** iPhones shoot in Display P3. sharp can convert from a file's profile, but not from raw pixels'. */
function withProfile(png: Buffer, icc: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from('iCCPicc\0\0'), deflateSync(icc)]);
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(body.length - 4);
  chunk.writeUInt32BE(crc32(body), chunk.length - 4);
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)]);
}

process.on('message', (request: HeicRequest) => {
  void convert(request)
    .catch((): HeicAnswer => ({ fault: 'damaged' }))
    .then((answer) => process.send?.(answer));
});
