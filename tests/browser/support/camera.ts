import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';

const wasmBinary = readFileSync(require.resolve('zxing-wasm/writer/zxing_writer.wasm'));
prepareZXingModule({ overrides: { wasmBinary } });

/**
 * Launch options for a browser with a made-up camera, whose user gives this answer when asked for
 * it. The headless shell ignores `grantPermissions` for a camera, so the answer is a flag.
 */
export function withCamera(answer, ...flags) {
  const camera = ['--use-fake-device-for-media-stream', `--use-fake-ui-for-media-stream=${answer}`];
  return ({ launchOptions }, use) =>
    use({ ...launchOptions, args: [...launchOptions.args, ...camera, ...flags] });
}

export async function barcodePicture(text, format) {
  const { svg } = await writeBarcode(text, { format });
  return sharp(Buffer.from(svg))
    .resize(1280, 720, { fit: 'contain', background: 'white' })
    .flatten({ background: 'white' })
    .jpeg()
    .toBuffer();
}
