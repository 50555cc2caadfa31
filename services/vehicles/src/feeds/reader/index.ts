export { FeedError } from './errors';
export { openFeed, readFeed } from './read-feed';
export type { FeedDefaults, FeedRow, FeedVehicle, OpenFeed, ReadOptions, RowLabel } from './types';
export { stockKey, vinKey } from './rows/identity';
export { isPlaceholder } from './values/identifiers';
