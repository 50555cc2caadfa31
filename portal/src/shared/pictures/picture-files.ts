import pLimit from 'p-limit';
import type { HeicRequest } from './heic-worker';

/** For a picker's `accept`. Windows knows no type for HEIC, so `image/*` leaves it out there. */
export const HEIC_EXTENSIONS = '.heic,.heif';

export const PICTURE_FILES = `image/*,${HEIC_EXTENSIONS}`;

export const isHeic = ({ name, type }: File) =>
  /^image\/hei[cf]/.test(type) || /\.hei[cf]$/i.test(name);

// One at a time, as each takes hundreds of megabytes.
const limit = pLimit(1);

/**
 * A chosen picture in a form that this browser can show, which for HEIC only Safari can. One that
 * cannot be decoded comes back as it is, and the server says what is wrong with it.
 * @param side The longest side that is needed.
 */
export function toDisplayableImage(file: File, side: number): Promise<Blob> {
  if (!isHeic(file)) return Promise.resolve(file);
  return limit(async () => {
    try {
      (await createImageBitmap(file)).close();
      return file;
    } catch {
      return (await decodeInWorker({ file, side })) ?? file;
    }
  });
}

function decodeInWorker(request: HeicRequest): Promise<Blob | null> {
  const worker = new Worker(new URL('./heic-worker.ts', import.meta.url));
  return new Promise<Blob | null>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Blob | null>) => resolve(data);
    worker.onerror = () => resolve(null);
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
