import { join } from 'node:path';
import { UnfitFile, readOperatorFile } from './operator-file';

export interface Video {
  path: string;
  type: string;
}

const OUR_CLIP = join(__dirname, '../../../portal/dist/promo.mp4');

const SIGNATURES = [
  // The brand after "ftyp" tells a film from the photos and sound that share this container.
  { type: 'video/mp4', pattern: /^.{4}ftyp(?!hei|hev|mif1|msf1|avi[fs]|M4[ABP]|qt|3g)/s },
  { type: 'video/webm', pattern: /^.E\xdf\xa3.*webm/s },
];

/** The operator's clip, or ours when no path is given. */
export async function findVideo(givenPath: string | undefined): Promise<Video> {
  if (!givenPath) return { path: OUR_CLIP, type: 'video/mp4' };

  return readOperatorFile('PROMO_VIDEO_FILE', givenPath, async ({ path, handle }) => {
    const { buffer } = await handle.read({ buffer: Buffer.alloc(64) });
    const type = SIGNATURES.find(({ pattern }) => pattern.test(buffer.toString('latin1')))?.type;
    if (!type) throw new UnfitFile('is not an MP4 or WebM video. Convert it to MP4 with H.264.');
    return { path, type };
  });
}
