import { test as base, expect } from '@playwright/test';
import { Marketplace } from '../../support/marketplace';

export { expect };

export const test = base.extend({
  market: async ({ baseURL }, use) => use(new Marketplace(baseURL)),

  async page({ page }, use) {
    const crashes = [];
    page.on('pageerror', (error) => crashes.push(error.message));
    await use(page);
    expect(crashes, 'uncaught errors').toEqual([]);
  },
});
