import { LIMITS } from '@forecourt/contracts';
import decode from 'heic-decode';

export interface HeicRequest {
  file: Blob;
  side: number;
}

async function toPng({ file, side }: HeicRequest): Promise<Blob | null> {
  const [image] = await decode.all({ buffer: new Uint8Array(await file.arrayBuffer()) });
  if (!image) return null;
  const { width, height } = image as typeof image & { width: number; height: number };
  if (width * height > LIMITS.photos.pixels) return null;

  const pixels = (await image.decode()).data as Uint8ClampedArray<ArrayBuffer>;
  const bitmap = await createImageBitmap(new ImageData(pixels, width, height), {
    resizeWidth: Math.ceil(width * Math.min(1, side / Math.max(width, height))),
    resizeQuality: 'high',
  });
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
  return canvas.convertToBlob();
}

addEventListener('message', ({ data }: MessageEvent<HeicRequest>) => {
  void toPng(data)
    .catch(() => null)
    .then((png) => postMessage(png));
});
