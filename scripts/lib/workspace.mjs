// These scripts run before anything is installed, so they import only what Node ships.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Loads a compiled module of ours. `import` cannot see the names that swc's CommonJS exports. */
export const loadBuilt = createRequire(import.meta.url);

/** On stderr, which leaves the output of `npm pack` fit to be read by a program. */
export const say = (text) => console.error(text);

export function stop(text) {
  say(text);
  process.exit(1);
}

/** Answers whether the command succeeded. */
export function run(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/** Every file at or under a path that is relative to the root. */
export function filesAt(path) {
  if (!existsSync(join(ROOT, path))) return [];
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** Records which inputs an output was made from, by content, so that work is done only once. */
export function stamp(path, inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesAt)) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  const digest = hash.digest('hex');
  const file = join(ROOT, path);
  return {
    isCurrent: existsSync(file) && readFileSync(file, 'utf8') === digest,
    write: () => writeFileSync(file, digest),
  };
}
