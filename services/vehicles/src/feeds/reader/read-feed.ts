import { openFeed } from './open-feed';
import type { FeedDefaults } from './types';

export async function* readFeed(bytes: AsyncIterable<Uint8Array>, defaults: FeedDefaults) {
  const feed = await openFeed(bytes, { ...defaults, choices: [] });
  try {
    for await (const rows of feed.rows) yield* rows.filter((row) => row.kind !== 'elsewhere');
  } finally {
    await feed.close();
  }
}
