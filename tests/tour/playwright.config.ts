import { defineConfig } from '@playwright/test';
import browserTests from '../../playwright.config';

export default defineConfig({
  ...browserTests,
  testDir: '.',
  projects: undefined,
  outputDir: '../../test-results/tour',
  // The tour starts its own systems, since it keeps one empty and breaks the other.
  globalSetup: undefined,
  timeout: 300_000,
});
