import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runMainJob } from '../support/main-job';
import { Marketplace } from '../support/marketplace';
import { ROOT, System, temporaryFolder } from '../support/system';

jest.setTimeout(15 * 60_000);

let scratch, checkout;

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity }).trim();

/** The working tree as a fresh clone has it: nothing installed and nothing built. */
beforeAll(() => {
  scratch = temporaryFolder();
  checkout = join(scratch, 'checkout');
  for (const file of run(ROOT, 'git', 'ls-files', '-co', '--exclude-standard').split('\n')) {
    cpSync(join(ROOT, file), join(checkout, file));
  }
  run(checkout, 'git', 'init');
  run(checkout, 'git', 'add', '.');
  run(
    checkout,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.test',
    'commit',
    '-m',
    'All',
  );
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test.each([
  ['tarball', () => join(checkout, run(checkout, 'npm', 'pack', '--silent'))],
  ['git-url', () => `git+file://${checkout}`],
])('installed from a %s, npx forecourt start runs the main job', async (name, source) => {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  run(cwd, 'npm', 'install', '--prefer-offline', source());

  const command = ['npx', '--no', 'forecourt', 'start'];
  const system = await System.start({ command, cwd, seedsItself: true });
  try {
    await runMainJob(new Marketplace(system.url));
  } finally {
    await system.dispose();
  }
});
