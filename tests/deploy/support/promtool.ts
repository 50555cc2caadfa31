import { mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readLocalSettings } from '../../../packages/cli/src/local/settings';
import { run } from './tools';

const UNPACK = `
  [ "$(id -u)" != 0 ] || apt-get update
  apt-get download promtool || apt-get download prometheus
  dpkg-deb --extract ./*.deb .`;

const works = (program) => run(program, ['--version']).then(Boolean, () => false);

/** conda-forge's Prometheus lacks it. Debian's is only unpacked, since an install starts a server. */
export async function findPromtool() {
  const { cacheDir } = readLocalSettings();
  const cached = join(cacheDir, 'promtool');
  for (const program of ['promtool', cached]) if (await works(program)) return program;

  mkdirSync(cacheDir, { recursive: true });
  const draft = mkdtempSync(`${cached}-`);
  try {
    await run('sh', ['-ec', UNPACK], { cwd: draft });
    renameSync(join(draft, 'usr/bin/promtool'), cached);
    return cached;
  } catch (cause) {
    throw new Error("These tests need Prometheus's promtool on the PATH.", { cause });
  } finally {
    rmSync(draft, { recursive: true });
  }
}
