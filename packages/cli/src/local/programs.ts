import { StartupError } from '@forecourt/platform/core';
import { execFile } from 'node:child_process';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { LOOPBACK } from './ports';
import type { Launch } from './supervised-process';

const run = promisify(execFile);

const MONGO_VERSION = '8.0.23';
/** How the storage engine of MongoDB 8.0 names itself in a data folder. */
const STORAGE_VERSION = 'major=11,minor=3,';

/** Packages from conda-forge, and the folder that they are installed into together. */
export interface CondaInstall {
  label: string;
  packages: string[];
  prefix: string;
}

const condaArgs = ({ packages, prefix }: CondaInstall) =>
  ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge'].concat(packages);

export const installCommand = (install: CondaInstall) =>
  `micromamba ${condaArgs(install).join(' ')}`;

/**
 * On Linux 6.19 to 7.0.13, MongoDB 8 crashes or refuses to start if its allocator keeps a cache for
 * each CPU. It cannot once glibc has taken the kernel's restartable sequences for itself.
 */
const NO_PER_CPU_CACHES = { GLIBC_TUNABLES: 'glibc.pthread.rseq=1' };

const PROGRAMS = {
  mongod: { label: 'MongoDB', setting: 'MONGO_URL', image: 'mongo:8.0', env: NO_PER_CPU_CACHES },
  'redis-server': { label: 'Redis', setting: 'REDIS_URL', image: 'redis:7', env: {} },
};

type Program = keyof typeof PROGRAMS;

/** Where a server keeps its files and listens, as the server itself sees them. */
interface ServerLocation {
  dir: string;
  bind: string;
}

export type Launcher = (
  dir: string,
  port: number,
  args: (place: ServerLocation) => string[],
) => Launch;

/** Finds a database server, or gets one by the first means that works, saying what it does. */
export async function findOrProvision(
  program: Program,
  cacheDir: string,
  path = searchPath(),
): Promise<Launcher> {
  const { label, setting, env } = PROGRAMS[program];
  const install = {
    label: 'MongoDB and Redis',
    packages: [`mongodb=${MONGO_VERSION}`, 'redis-server'],
    prefix: join(cacheDir, 'servers'),
  };

  const binary = await findOrInstall(program, install, path);
  if (binary) return directly(binary, env);
  if (await isDockerRunning()) return inDocker(program);
  const downloaded = program === 'mongod' && (await downloadMongod(cacheDir));
  if (downloaded) return directly(downloaded, env);

  throw new StartupError(
    `${label} is missing. Set ${setting} to a running server, or install it with: ` +
      installCommand(install),
  );
}

/** Passes over a `mongod` on the PATH that cannot open the folder because ours has written it. */
export async function findMongodFor(dbPath: string, cacheDir: string): Promise<Launcher> {
  const [onPath, record] = [findExecutable('mongod'), join(dbPath, 'WiredTiger.turtle')];
  const isOurs = existsSync(record) && readFileSync(record, 'utf8').includes(STORAGE_VERSION);
  if (onPath && isOurs && !(await run(onPath, ['--version'])).stdout.includes('db version v8.')) {
    console.log(`${onPath} cannot open data that MongoDB 8.0 wrote, so it is not used.`);
    return findOrProvision('mongod', cacheDir, []);
  }
  return findOrProvision('mongod', cacheDir);
}

/** Looks on the PATH and in an earlier install, then installs if there is a conda to do it. */
export async function findOrInstall(program: string, install: CondaInstall, path = searchPath()) {
  const installed = () => findExecutable(program, [...path, join(install.prefix, 'bin')]);
  return installed() ?? ((await installWithConda(install)) ? installed() : undefined);
}

const searchPath = () => (process.env.PATH ?? '').split(delimiter).filter(Boolean);

function findExecutable(name: string, folders = searchPath()): string | undefined {
  return folders
    .map((folder) => join(folder, name))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

const directly =
  (command: string, env: NodeJS.ProcessEnv): Launcher =>
  (dir, _port, args) => ({
    command,
    args: args({ dir, bind: LOOPBACK }),
    env: { ...process.env, ...env },
  });

async function installWithConda(install: CondaInstall): Promise<boolean> {
  const { label, prefix } = install;
  const conda = ['micromamba', 'mamba', 'conda'].flatMap((name) => findExecutable(name) ?? [])[0];
  if (!conda) return false;

  console.log(`Installing ${label} from conda-forge into ${prefix} (only this once)…`);
  // Linked into place when whole, so an interrupted or simultaneous install harms nothing.
  const draft = `${prefix}-${Date.now()}-${process.pid}`;
  try {
    mkdirSync(join(prefix, '..'), { recursive: true });
    await run(conda, condaArgs({ ...install, prefix: draft }), { maxBuffer: Infinity });
    symlinkSync(draft, `${draft}.link`);
    renameSync(`${draft}.link`, prefix);
    return true;
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    console.log(`That failed: ${lastLine(error)}`);
    return false;
  }
}

function isDockerRunning(): Promise<boolean> {
  return run('docker', ['info'], { timeout: 10_000 }).then(
    () => true,
    () => false,
  );
}

export function inDocker(program: Program): Launcher {
  const { label, image, env } = PROGRAMS[program];
  console.log(`Running ${label} in Docker, from the image ${image}…`);
  const user = `${process.getuid?.() ?? 0}:${process.getgid?.() ?? 0}`;
  return (dir, port, args) => ({
    command: 'docker',
    args: [
      ...['run', '--rm', '--user', user, '--entrypoint', program],
      ...Object.entries<string>(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
      ...['--publish', `${LOOPBACK}:${port}:${port}`, '--volume', `${dir}:/store`, image],
      ...args({ dir: '/store', bind: '0.0.0.0' }),
    ],
  });
}

async function downloadMongod(cacheDir: string): Promise<string | null> {
  console.log("Looking for MongoDB's own download…");
  try {
    const { MongoBinary } = await import('mongodb-memory-server-core');
    const downloadDir = join(cacheDir, 'downloads');
    return await MongoBinary.getPath({ version: MONGO_VERSION, downloadDir });
  } catch (error) {
    console.log(`That failed: ${lastLine(error)}`);
    return null;
  }
}

const lastLine = (error: unknown) => String(error).trim().split('\n').at(-1) ?? '';
