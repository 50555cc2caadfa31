// Runs the billing scenarios of `npm test` against a real Stripe test account, not the sandbox.
import { run, stop } from './lib/workspace.mjs';

const key = process.env.STRIPE_SECRET_KEY ?? '';
if (!/^[sr]k_test_/.test(key)) {
  stop('Set STRIPE_SECRET_KEY to the secret key of a Stripe test account. It begins sk_test_.');
}

await import('./build.mjs');
const scenarios = [
  'jest',
  '--runInBand',
  '--selectProjects',
  'api',
  '--testPathPatterns',
  'billing-scenarios',
];
const env = { ...process.env, SCENARIOS_STRIPE_KEY: key };
process.exit(run('npm', ['exec', '--no', '--', ...scenarios], { env }) ? 0 : 1);
