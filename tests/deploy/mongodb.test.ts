// MongoDB 8 crashes, or refuses to start, on Linux 6.19 to 7.0.13 while its allocator keeps a cache
// for each CPU. A real mongod shows whether it would, on any Linux.
import { MongoClient } from 'mongodb';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { choosePort } from '../../packages/cli/src/local/ports';
import { findMongodFor, findOrProvision, inDocker } from '../../packages/cli/src/local/programs';
import { readLocalSettings } from '../../packages/cli/src/local/settings';
import { launch, temporaryFolder } from '../support/system';
import { composeConfig } from './support/compose';
import { Manifests } from './support/manifests';

jest.setTimeout(300_000);

/** What the mongo image sets, as MongoDB's manual advises for any machine. */
const IMAGE_SETTINGS = { GLIBC_TUNABLES: 'glibc.pthread.rseq=0' };

const { cacheDir } = readLocalSettings();
const localMongod = () => findOrProvision('mongod', cacheDir, []);

const scratch = temporaryFolder();
const newFolder = () => mkdtempSync(join(scratch, 'folder-'));
afterEach(() => jest.restoreAllMocks());
afterAll(() => rmSync(scratch, { recursive: true }));

async function inCompose(name) {
  const { image, environment } = (await composeConfig({}, { profiles: ['*'] })).services[name];
  return { image, env: environment };
}

async function inEvaluation() {
  const [{ image, env }] = (await Manifests.render('evaluation')).pods.mongodb.spec.containers;
  return { image, env: Object.fromEntries(env.map(({ name, value }) => [name, value])) };
}

function inLocalDocker() {
  const { args } = inDocker('mongod')('/data', 27017, () => []);
  const settings = args.filter((_arg, index) => args[index - 1] === '--env');
  const env = Object.fromEntries(settings.map((each) => /^(\w+)=(.*)$/.exec(each).slice(1)));
  return { image: args.at(-1), env };
}

/** Answers MongoDB's last words if it does not start. */
async function usesPerCpuCaches(settings, folder = newFolder()) {
  const port = await choosePort();
  const { command, args } = (await localMongod())(folder, port, ({ dir, bind }) => [
    ...['--dbpath', dir, '--bind_ip', bind, '--port', String(port), '--nounixsocket'],
  ]);
  const run = launch([command, ...args], { ...IMAGE_SETTINGS, ...settings });
  const client = new MongoClient(`mongodb://127.0.0.1:${port}`);
  const status = client.db('admin').command({ serverStatus: 1, tcmalloc: 1 });
  try {
    return await Promise.race([
      status.then(({ tcmalloc }) => tcmalloc.usingPerCPUCaches),
      run.exited.then(() => run.output),
    ]);
  } finally {
    await client.close();
    run.child.kill('SIGKILL');
    await run.exited;
  }
}

test.each([
  ['Compose', () => inCompose('mongodb')],
  ["Compose's demo", () => inCompose('demo-mongodb')],
  ['the evaluation overlay', inEvaluation],
  ['local mode under Docker', inLocalDocker],
])('in %s MongoDB has no such caches, and is the series that wrote the data', async (_, read) => {
  const { image, env } = await read();
  expect(image).toBe('mongo:8.0');
  expect(await usesPerCpuCaches(env)).toBe(false);
});

test('in local mode it has none, whatever the shell has set', async () => {
  const { env } = (await localMongod())('/data', 27017, () => []);
  expect(await usesPerCpuCaches(env)).toBe(false);
});

test('local mode hands an older mongod on the PATH no data that MongoDB 8.0 wrote', async () => {
  const [bin, written] = [newFolder(), newFolder()];
  await usesPerCpuCaches((await localMongod())(written, 27017, () => []).env, written);
  const older = join(bin, 'mongod');
  writeFileSync(older, '#!/bin/sh\necho "db version v7.0.34"\n', { mode: 0o755 });
  jest.replaceProperty(process.env, 'PATH', bin + delimiter + process.env.PATH);

  const commandFor = async (folder) =>
    (await findMongodFor(folder, cacheDir))(folder, 27017, () => []).command;
  expect(await commandFor(newFolder())).toBe(older);
  expect(await commandFor(written)).toBe(join(cacheDir, 'servers/bin/mongod'));
});
