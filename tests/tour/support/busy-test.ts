import { anotherBrowser, test as base } from '../../browser/support/fixtures';
import { startFeedServer } from '../../support/feed-server';
import { System } from '../../support/system';
import { busyWorld } from './worlds';

const SHARED = { scope: 'worker', timeout: 300_000 };

/** Tests that share one system with 3,000 cars. */
export const test = base.extend({
  shop: anotherBrowser,

  busy: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const settings = { FEED_PHOTOS: 'link' };
      const [system, feed] = await Promise.all([System.start({ settings }), startFeedServer()]);
      try {
        await use({ system, world: await busyWorld(system, feed) });
      } finally {
        await Promise.all([system.dispose(), feed.close()]);
      }
    },
    SHARED,
  ],
  system: ({ busy }, use) => use(busy.system),
  world: ({ busy }, use) => use(busy.world),
});
