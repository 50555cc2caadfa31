export { AD_HEADINGS } from './columns/own-export';
export { FeedError } from './core/errors';
export { openFeed } from './open-feed';
export type { ExportedSettings, FeedRow, FeedVehicle, OpenFeed, ReadOptions } from './core/types';
export { stockKey, vinKey } from './rows/identity';
export { isPlaceholder } from './values/identifiers';
export { cutText } from './core/strings';
