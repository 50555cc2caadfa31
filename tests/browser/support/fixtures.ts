import { test as base, expect } from '@playwright/test';
import { Marketplace } from '../../support/marketplace';

export { expect };

/** Chromium's own lines about a call that was refused or cut off, which no page can silence. */
export const FAILED_CALL = /^(Failed to load resource: |WebSocket connection to .* failed)/;

/** Answers a list that fills with uncaught errors, and with the console's errors and warnings. */
export function watchConsole(context, ignored = undefined) {
  const complaints = [];
  context.on('weberror', (crash) => complaints.push(crash.error().message));
  context.on('console', (entry) => {
    if (!['error', 'warning'].includes(entry.type()) || ignored?.test(entry.text())) return;
    complaints.push(`${entry.text()} (${entry.location().url})`);
  });
  return complaints;
}

/** A fixture for a second person, who has a browser of their own. */
export async function anotherBrowser({ browser }, use) {
  const context = await browser.newContext();
  const complaints = watchConsole(context, FAILED_CALL);
  await use(await context.newPage());
  await context.close();
  expect(complaints, 'the console').toEqual([]);
}

export const test = base.extend({
  market: async ({ baseURL }, use) => use(new Marketplace(baseURL)),

  // A test that provokes a complaint takes it out of this list.
  complaints: [
    async ({ context }, use) => {
      const complaints = watchConsole(context, FAILED_CALL);
      await use(complaints);
      expect(complaints, 'the console').toEqual([]);
    },
    { auto: true },
  ],
});
