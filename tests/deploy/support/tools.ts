import { execFile } from 'node:child_process';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findOrInstall, installCommand } from '../../../packages/cli/src/local/programs';
import { readLocalSettings } from '../../../packages/cli/src/local/settings';

/** Answers `stdout` and `stderr`, and rejects if the program fails. */
export const run = (program, args, options = {}) =>
  promisify(execFile)(program, args, { maxBuffer: Infinity, ...options });

/** Not from the PATH, so that the versions are those that the manual names. */
async function find(program, folder, packages, path = []) {
  const install = { label: folder, packages, prefix: join(readLocalSettings().cacheDir, folder) };
  const found = await findOrInstall(program, install, path);
  if (found) return found;
  throw new Error(`These tests need ${program}. Install it with: ${installCommand(install)}`);
}

export const findCompose = () => find('docker-compose', 'compose', ['docker-compose=5']);

/** `kubectl`, `kube-apiserver` or `etcd`. */
export const findKubernetes = (program) =>
  find(program, 'kubernetes', ['kubernetes-server=1.34.3', 'kubernetes-client=1.34.3', 'etcd']);

/** The folder with `node` and `npm` of this major version. */
export async function findNode(major) {
  const own = process.versions.node.startsWith(`${major}.`) ? [dirname(process.execPath)] : [];
  return dirname(await find('node', `node-${major}`, [`nodejs=${major}`], own));
}

/** Never with the developer's own configuration, which may lead to a real cluster. */
export async function kubectl(args, input = '') {
  const running = run(await findKubernetes('kubectl'), ['--kubeconfig=/dev/null', ...args]);
  running.child.stdin.end(input);
  return running;
}

export const parseEnvLines = (text) =>
  Object.fromEntries([...text.matchAll(/^(\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]));
