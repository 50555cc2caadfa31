import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, say, stamp, stop } from './workspace.mjs';

export const installStamp = () => stamp('node_modules/.installed', ['package-lock.json']);

export const hasCompiler = () => existsSync(join(ROOT, 'node_modules/@swc/core'));

export function installIfNeeded() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    stop(`Forecourt needs Node.js 20.19 or later, and this is ${process.version}.`);
  }
  if (!installStamp().isCurrent || !hasCompiler()) install();
  // In a process of its own, since everything else must start even if this fails.
  run(process.execPath, ['scripts/vin-data.mjs']);
}

function install() {
  say('Installing packages…');
  const command = hasCompiler() ? ['install', '--no-save'] : ['ci'];
  // No dependency needs its install script. The last two undo what an outer npm may pass down.
  const flags = ['--ignore-scripts', '--loglevel=error', '--include=dev', '--no-dry-run'];
  if (!run('npm', [...command, ...flags], { stdio: ['ignore', 2, 2] })) {
    stop('npm could not install the packages. Mend what it reports above and try again.');
  }
  installStamp().write();
}
