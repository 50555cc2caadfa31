import { findOrProvisionChromium } from './lib/chromium.mjs';
import { run } from './lib/workspace.mjs';

await import('./build.mjs');
process.env.CHROMIUM_PATH = await findOrProvisionChromium();

// One after another: each of the last three runs a whole system of its own.
const SUITES = [
  ['jest', '--selectProjects', 'unit'],
  ['jest', '--selectProjects', 'api', '--maxWorkers', '2'],
  ['jest', '--selectProjects', 'system', '--runInBand'],
  ['playwright', 'test'],
];

const results = SUITES.map((suite) => run('npm', ['exec', '--no', '--', ...suite]));
process.exit(results.includes(false) ? 1 : 0);
