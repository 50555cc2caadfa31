import { BarcodeDetector, prepareZXingModule, purgeZXingModule } from 'barcode-detector/ponyfill';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

/** Safari has no detector of its own, so every browser gets this one. */
export async function createBarcodeReader() {
  try {
    // Left alone, the library would fetch its WebAssembly from a CDN.
    await prepareZXingModule({ overrides: { locateFile: () => wasmUrl }, fireImmediately: true });
  } catch (error) {
    // The library remembers a failed download too.
    purgeZXingModule();
    throw error;
  }
  const detector = new BarcodeDetector({
    formats: ['code_39', 'code_128', 'data_matrix', 'qr_code'],
  });
  return async (picture: HTMLVideoElement | Blob) =>
    (await detector.detect(picture)).map(({ rawValue }) => rawValue);
}
