export { isDownloadable, isWeb } from './endpoint';
export { OutboundClient } from './outbound-client';
export type { OutboundOptions } from './outbound-client';
export { OutboundError } from './outbound-error';
export type { Download, DownloadOptions, Remembered } from './transfer';
