export { FeedError } from './errors';
export { openFeed } from './open-feed';
export type { ExportedSettings, FeedRow, FeedVehicle, OpenFeed, ReadOptions } from './types';
export { stockKey, vinKey } from './rows/identity';
export { isPlaceholder } from './values/identifiers';
export { cutText } from './text/cut-text';
