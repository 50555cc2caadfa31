export { FeedError } from './errors';
export { openFeed } from './open-feed';
export type { FeedDefaults, FeedRow, FeedVehicle, OpenFeed, ReadOptions, RowLabel } from './types';
export { stockKey, vinKey } from './rows/identity';
export { isPlaceholder } from './values/identifiers';
export { cutText } from './text/cut-text';
