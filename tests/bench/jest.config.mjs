import base from '../../jest.config.mjs';

// Benchmarks start a system as the API tests do, and are no part of `npm test`.
export default {
  ...base.projects.find(({ displayName }) => displayName === 'api'),
  displayName: 'bench',
  rootDir: '../..',
  roots: ['tests/bench'],
  testMatch: ['**/*.bench.ts'],
  testTimeout: 10 * 60_000,
};
