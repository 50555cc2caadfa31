import { join } from 'node:path';
import { OfflineDecoder } from '../offline/offline-decoder';

// The child cannot run TypeScript, so these tests need `npm run build` first.
const scriptPath = join(__dirname, '../../../dist/vin/offline/decoder-process.js');

export const builtDecoder = (options: ConstructorParameters<typeof OfflineDecoder>[0] = {}) =>
  new OfflineDecoder({ scriptPath, ...options });
