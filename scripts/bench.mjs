import { join } from 'node:path';
import { findOrProvisionChromium } from './lib/chromium.mjs';
import { ROOT, run, stamp, stop } from './lib/workspace.mjs';

await import('./build.mjs');
process.env.CHROMIUM_PATH = await findOrProvisionChromium();

const RIVALS = 'tests/bench/rivals';
const installed = stamp(`${RIVALS}/node_modules/.installed`, [`${RIVALS}/package-lock.json`]);
if (!installed.isCurrent) {
  const flags = ['--ignore-scripts', '--loglevel=error'];
  if (!run('npm', ['ci', ...flags], { cwd: join(ROOT, RIVALS) })) {
    stop('npm could not install Feathers. Mend what it reports above and try again.');
  }
  installed.write();
}

const jest = ['jest', '--config', 'tests/bench/jest.config.mjs', '--runInBand'];
process.exit(run('npm', ['exec', '--no', '--', ...jest, ...process.argv.slice(2)]) ? 0 : 1);
