export { FeedError } from './errors';
export { readFeed } from './read-feed';
export type { FeedDefaults, FeedRow, FeedVehicle } from './types';
export { stockKey, vinKey } from './rows/identity';
export { isPlaceholder } from './values/identifiers';
