import { TEXTS } from '@forecourt/contracts';
import { toDisplayableImage } from '../../../shared/pictures/picture-files';
import { vinInBarcode } from './barcode-text';

const PAUSE_BETWEEN_FRAMES_MS = 120;
const PHOTO_SIDE = 4096;
const OTHERWISE = 'scan from a photo, or type the VIN.';

const CAMERA_PROBLEMS: Record<string, string> = {
  NotAllowedError: `The camera is blocked for this site. Allow it in your browser’s settings, ${OTHERWISE}`,
  NotFoundError: `This device has no camera. You can ${OTHERWISE}`,
};

type ReadBarcodes = (picture: HTMLVideoElement | Blob) => Promise<string[]>;

let reader: Promise<ReadBarcodes> | undefined;

/** The reader is a megabyte, so it is fetched only by those who scan. */
function loadReader(): Promise<ReadBarcodes> {
  return (reader ??= import('./barcode-reader')
    .then(({ createBarcodeReader }) => createBarcodeReader())
    .catch(() => {
      reader = undefined;
      throw new Error(`The scanner could not be loaded. ${TEXTS.network} Or type the VIN.`);
    }));
}

const vinAmong = (barcodes: string[]) => barcodes.map(vinInBarcode).find(Boolean);

async function openCamera(): Promise<MediaStream> {
  if (!window.isSecureContext) {
    throw new Error(`Browsers allow a live camera only over HTTPS. You can ${OTHERWISE}`);
  }
  try {
    // The bars of a VIN are too fine for the default 640 pixels.
    const video = { facingMode: 'environment', width: { ideal: 1920 } };
    return await navigator.mediaDevices.getUserMedia({ video });
  } catch (error) {
    const other = `The camera would not start. Close other apps that use it, ${OTHERWISE}`;
    throw new Error(CAMERA_PROBLEMS[(error as Error).name] ?? other, { cause: error });
  }
}

/** Shows the camera in `video` until it sees a VIN or is told to stop. Errors are fit to show. */
export async function scanCamera(video: HTMLVideoElement, stop: AbortSignal) {
  const stream = await openCamera();
  try {
    if (!stop.aborted) video.srcObject = stream;
    const read = await loadReader();
    while (!stop.aborted) {
      const vin = video.readyState >= video.HAVE_CURRENT_DATA && vinAmong(await read(video));
      if (vin) return vin;
      await new Promise((resume) => setTimeout(resume, PAUSE_BETWEEN_FRAMES_MS));
    }
    return null;
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

export async function scanPhoto(photo: File): Promise<string> {
  const read = await loadReader();
  const vin = vinAmong(await read(await toDisplayableImage(photo, PHOTO_SIDE)).catch(() => []));
  if (vin) return vin;
  throw new Error(`No VIN barcode was found in "${photo.name}". Try a closer, sharper photo.`);
}
