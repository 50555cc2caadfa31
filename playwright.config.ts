import { defineConfig } from '@playwright/test';

/** The product from end to end, which `npm test` runs. */
const STORIES = /\/(story|keyboard)\.spec\.ts$/;

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/support/global-setup.ts',
  projects: [
    { name: 'stories', testMatch: STORIES, outputDir: 'test-results/stories' },
    { name: 'screens', testIgnore: STORIES, outputDir: 'test-results/screens' },
  ],
  workers: 1,
  retries: 0,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    // Set by the global setup, after which each worker reads this file again.
    baseURL: process.env.FORECOURT_TEST_URL,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH || undefined,
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-gpu',
        '--disable-sync',
        '--disable-quic',
      ],
    },
  },
});
