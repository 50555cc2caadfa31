import { SERVICES } from '@forecourt/contracts';
import { DEMO_MARK_ID, META_COLLECTION } from '@forecourt/platform/core';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { choosePort } from '../../packages/cli/src/local/ports';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { System, launch, temporaryFolder } from '../support/system';
import { checksumOf, picturesIn, readEverything } from './support/answers';
import { withFolderDatabases } from './support/dump';
import { furnish } from './support/furnish';

const { RELEASE_DIR, DUMP_DIR } = process.env;

const marked = (db) =>
  db.collection(META_COLLECTION).insertOne({ _id: DEMO_MARK_ID, complete: true });

// Run once for each release, as docs/development.md says.
test('records what a release stores and answers', async () => {
  const release = [process.execPath, join(RELEASE_DIR, 'bin/forecourt.js')];
  const system = new System(await choosePort(), temporaryFolder(), {
    command: [...release, 'start'],
    settings: { FEED_PHOTOS: 'link' },
  });
  // Marked as seeded, which keeps the demo's photos out of the dump.
  await withFolderDatabases(system.dataDir, (databaseOf) =>
    Promise.all(SERVICES.map(databaseOf).map(marked)),
  );
  await system.up();
  const frozen = [];
  try {
    const { callers, facts } = await furnish(system);
    for (const service of SERVICES) await eventually(async () => !(await waitingIn(service)));
    const answers = await readEverything(system.url, callers);
    const pictures = {};
    for (const address of picturesIn(answers)) {
      pictures[address] = await checksumOf(system.url, address);
    }

    // The supervisor is the mail server too, so the dump has mail and events that still wait.
    frozen.push(system.state.pid, system.state.pids.vehicles);
    for (const pid of frozen) process.kill(pid, 'SIGSTOP');
    const { subscriber } = callers;
    await ok(subscriber.put('/api/v1/account/dealership', { dealershipName: 'Renamed Motors' }));
    await ok(subscriber.post('/api/v1/invitations', { email: 'late@example.test', role: 'sales' }));

    const backup = launch([...release, 'backup', temporaryFolder()], {
      FORECOURT_DATA_DIR: system.dataDir,
    });
    expect(await backup.exited).toBe(0);
    cpSync(backup.output.trim().split('\n').at(-1), join(DUMP_DIR, 'backup'), { recursive: true });

    const recorded = {
      secrets: system.secrets,
      sandbox: system.readJson('stripe-sandbox.json'),
      tokens: Object.fromEntries(Object.entries(callers).map(([name, { token }]) => [name, token])),
      facts: { ...facts, renamedId: subscriber.id },
      answers,
      pictures,
    };
    writeFileSync(join(DUMP_DIR, 'recorded.json.gz'), gzipSync(JSON.stringify(recorded)));
  } finally {
    for (const pid of frozen) process.kill(pid, 'SIGCONT');
    await system.dispose();
  }

  function waitingIn(service) {
    return system.withDatabase(service, (db) => db.collection('outbox').countDocuments());
  }
}, 300_000);
