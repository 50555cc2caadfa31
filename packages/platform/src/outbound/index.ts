export { OutboundClient } from './outbound-client';
export type { DownloadOptions, OutboundOptions } from './outbound-client';
export { OutboundError } from './outbound-error';
