import base from '../../jest.config.mjs';

// Each benchmark starts a system of its own. None is part of `npm test`.
export default {
  ...base.projects.find(({ displayName }) => displayName === 'system'),
  displayName: 'bench',
  rootDir: '../..',
  roots: ['tests/bench'],
  testMatch: ['**/*.bench.ts'],
  testTimeout: 20 * 60_000,
};
