import { fileTypeFromBuffer } from 'file-type';
import { join } from 'node:path';
import { UnfitFile, readOperatorFile } from './operator-file';

export interface Video {
  path: string;
  type: string;
}

const OUR_CLIP = join(__dirname, '../../../portal/dist/promo.mp4');

const SERVED_AS: Partial<Record<string, string>> = {
  mp4: 'video/mp4',
  m4v: 'video/mp4',
  webm: 'video/webm',
};

/** The operator's clip, or ours when no path is given. */
export async function findVideo(givenPath: string | undefined): Promise<Video> {
  if (!givenPath) return { path: OUR_CLIP, type: 'video/mp4' };

  return readOperatorFile('PROMO_VIDEO_FILE', givenPath, async ({ path, handle }) => {
    const { buffer } = await handle.read({ buffer: Buffer.alloc(4096) });
    const type = SERVED_AS[(await fileTypeFromBuffer(buffer))?.ext ?? ''];
    if (!type) throw new UnfitFile('is not an MP4 or WebM video. Convert it to MP4 with H.264.');
    return { path, type };
  });
}
