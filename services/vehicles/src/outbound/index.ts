export { isDownloadable, isWeb } from './endpoint';
export { OutboundClient } from './outbound-client';
export { OutboundError } from './outbound-error';
export { OUTBOUND_SETTINGS, OutboundModule } from './outbound.module';
export type { Download, Remembered } from './transfer';
