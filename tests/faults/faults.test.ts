// One deployment under one steady load, broken in one way after another. The tests run in order.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../support/client';
import { eventually } from '../support/eventually';
import { PROCESS_NAMES } from '../support/process-names';
import { temporaryFolder } from '../support/system';
import { checkEverything, checkRecords } from './checker/checker';
import { DAMAGE } from './checker/damage';
import { RULES } from './checker/rules';
import { withDatabases } from './checker/stored';
import { Ledger, NO_ANSWER, isSuccess } from './load/ledger';
import { Load } from './load/load';
import { Deployment } from './rig/deployment';
import { Program } from './rig/program';

jest.setTimeout(300_000);

const REFUSED_WITHIN_MS = 5000;
const RECOVERED_WITHIN_MS = 30_000;

const [deployment, ledger, report] = [new Deployment(temporaryFolder()), new Ledger(), []];
let load, backup;

beforeAll(async () => {
  await deployment.setUp();
  load = await Load.start(deployment, ledger);
  await untilRecovered();
});

afterAll(async () => {
  await Promise.resolve(load?.dispose()).finally(() => deployment.tearDown());
  console.table(report);
  if (process.env.KEEP_LOGS) console.log(`The logs are in ${deployment.folder}`);
  else rmSync(deployment.folder, { recursive: true });
});

/** Every kind of work goes through again, and all that was acknowledged so far has taken effect. */
async function untilRecovered(since = Date.now()) {
  const actions = ledger.acknowledgedBefore(since);
  await eventually(
    async () => {
      expect(load.stalledSince(since)).toEqual([]);
      expect(await checkRecords(deployment, actions)).toEqual([]);
      expect((await deployment.market.visitor.get('/health/ready')).status).toBe(200);
    },
    { withinMs: since + RECOVERED_WITHIN_MS - Date.now(), everyMs: 500 },
  );
  return Date.now() - since;
}

/**
 * Runs a fault to the moment when the broken part is given back, and waits for recovery. Answers
 * the requests that failed meanwhile.
 */
async function survive(breakAndMend) {
  const first = ledger.requests.length;
  const recoveredMs = await untilRecovered((await breakAndMend()) ?? Date.now());
  const requests = ledger.requests.slice(first);
  const failed = requests.filter((request) => !isSuccess(request));
  report.push({
    fault: expect.getState().currentTestName,
    requests: requests.length,
    failed: failed.length,
    slowestMs: Math.max(...requests.map(({ ms }) => ms)),
    recoveredMs,
  });
  return failed;
}

const untilOneFails = (first = ledger.requests.length) =>
  eventually(() => !ledger.requests.slice(first).every(isSuccess));

const untilAcknowledged = (kind, since = Date.now()) =>
  eventually(() => ledger.actions.some((action) => action.kind === kind && action.at > since));

const notRefusedInTime = (failed, status = 503) =>
  failed.filter((request) => request.status !== status || request.ms > REFUSED_WITHIN_MS);

test.each(PROCESS_NAMES)('kill -9 %s', async (name) => {
  const [replica] = deployment.replicasOf(name);
  const failed = await survive(async () => {
    // The worker's run is then about to read its feed.
    await untilAcknowledged(name === 'vehicles-worker' ? 'sync' : 'offer');
    if (name === 'vehicles-worker') await eventually(isReadingAFeed);
    await replica.stop('SIGKILL');
    if (name !== 'vehicles-worker') await untilOneFails();
    const startedAt = Date.now();
    await replica.start();
    return startedAt;
  });
  // With no gateway, nothing of ours is left to answer.
  expect(notRefusedInTime(failed, name === 'gateway' ? NO_ANSWER : 503)).toEqual([]);
});

const isReadingAFeed = () =>
  withDatabases(deployment, async (database) =>
    Boolean(await database('vehicles').collection('feedRuns').findOne({ status: 'running' })),
  );

test('restart MongoDB', async () => {
  const failed = await survive(async () => {
    await untilAcknowledged('offer');
    await deployment.mongo.kill();
    const killedAt = Date.now();
    await eventually(() => ledger.requests.some(({ at }) => at > killedAt));
    await deployment.mongo.launch();
    await deployment.mongo.elect();
  });
  expect(failed).not.toEqual([]);
  expect(notRefusedInTime(failed)).toEqual([]);
});

test('step down the primary', async () => {
  const failed = await survive(async () => {
    await untilAcknowledged('offer');
    await deployment.mongo.stepDown();
  });
  expect(notRefusedInTime(failed)).toEqual([]);
});

test('stop Redis', async () => {
  const failed = await survive(async () => {
    await deployment.redis.program.stop('SIGTERM');
    await Promise.all(['sync', 'move', 'message'].map((kind) => untilAcknowledged(kind)));
    await deployment.redis.program.start();
  });
  expect(failed).toEqual([]);
});

test('wipe Redis', async () => {
  const failed = await survive(async () => {
    await untilAcknowledged('sync');
    await deployment.redis.wipe();
  });
  expect(failed).toEqual([]);
});

test('stop mail', async () => {
  const failed = await survive(async () => {
    await deployment.mail.stop();
    await untilAcknowledged('offer');
    await untilAcknowledged('offer');
    await deployment.mail.start();
  });
  expect(failed).toEqual([]);
});

test('stop Stripe', async () => {
  const failed = await survive(async () => {
    await untilAcknowledged('payment');
    deployment.stripe.link.state = 'down';
    await untilOneFails();
    deployment.stripe.link.restore();
  });
  expect(notRefusedInTime(failed)).toEqual([]);
});

test('rolling restart', async () => {
  const failed = await survive(async () => {
    for (const name of PROCESS_NAMES) {
      const [old, successor] = deployment.replicasOf(name);
      await successor.start();
      expect([name, await old.stop('SIGTERM')]).toEqual([name, 0]);
    }
  });
  expect(failed).toEqual([]);
});

test('kill -9 one of two replicas of everything', async () => {
  const failed = await survive(async () => {
    const pairs = PROCESS_NAMES.map((name) => deployment.replicasOf(name));
    for (const [, second] of pairs) await second.start();
    await Promise.all(['sync', 'move', 'payment'].map((kind) => untilAcknowledged(kind)));
    await Promise.all(pairs.map(([first]) => first.stop('SIGKILL')));
  });
  // Only a request that was inside the killed gateway goes unanswered.
  expect(notRefusedInTime(failed.filter(({ status }) => status !== NO_ANSWER))).toEqual([]);
});

test('back up', async () => {
  const failed = await survive(async () => {
    const at = Date.now();
    backup = { at, path: await deployment.forecourt('backup', join(deployment.folder, 'backups')) };
  });
  expect(failed).toEqual([]);
});

test('nothing is lost, doubled or revived', async () => {
  await load.stop();
  const { actions } = ledger;
  expect(new Set(actions.map(({ kind }) => kind))).toEqual(new Set(Object.keys(RULES)));
  await untilInOrder(actions);
  report.push({ fault: `(${actions.length} actions checked)`, requests: ledger.requests.length });
});

const untilInOrder = (actions) =>
  eventually(async () => expect(await checkEverything(deployment, actions)).toEqual([]), {
    withinMs: RECOVERED_WITHIN_MS,
    everyMs: 500,
  });

test('the backup restores all that was acknowledged before it, into an empty system', async () => {
  const { token } = await deployment.market.operator();
  await Program.killAll();
  await deployment.newStores(1);
  await deployment.forecourt('restore', backup.path);
  await deployment.startAll();

  // Stripe remembers the later payments, so they come back too.
  const later = ledger.actions.filter(({ kind, at }) => kind === 'payment' && at >= backup.at);
  expect(later).not.toEqual([]);
  await untilInOrder([...ledger.acknowledgedBefore(backup.at), ...later]);

  const asOperator = new Client(deployment.url, token);
  expect((await asOperator.get('/api/v1/operator/businesses')).status).toBe(401);
});

test.each(DAMAGE)('the checker notices $name', async ({ kind, way, cause, finding }) => {
  // A different action for each, so that one harm does not spoil the next test.
  const place = DAMAGE.filter((other) => other.kind === kind).findIndex(
    (other) => other.cause === cause,
  );
  const action = ledger.actions.filter((each) => each.kind === kind && each.way === way)[place];
  expect(await checkEverything(deployment, [action])).toEqual([]);
  await withDatabases(deployment, (database) => cause(action, database, deployment));
  expect(await checkEverything(deployment, [action])).toContainEqual(
    expect.stringMatching(finding),
  );
});
