// Backup and restore on small databases in a MongoDB of their own. A whole marketplace goes through
// them in restore.test.ts.
import { SERVICES } from '@forecourt/contracts';
import {
  latestVersion,
  DiskStorage,
  SecretBox,
  migrate,
  prepareDatabase,
} from '@forecourt/platform';
import { databaseName } from '@forecourt/platform/core';
import { Binary, BSONRegExp, Decimal128, Double, Long, ObjectId, Timestamp } from 'mongodb';
import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, join, relative } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { backUp } from '../../packages/cli/src/backup/backup';
import { restore, restoreCommand } from '../../packages/cli/src/backup/restore';
import { Snapshot } from '../../packages/cli/src/backup/snapshot';
import { migrationsOf, withMongo } from '../../packages/cli/src/databases';
import { contentsOf, filesUnder, manifestOf, pathsUnder, printedBy } from '../support/backups';
import { startMongod } from '../support/bare-servers';
import { eventually } from '../support/eventually';
import { startFeedServer } from '../support/feed-server';
import { unique } from '../support/marketplace';
import { FORECOURT, launch, temporaryFolder } from '../support/system';

const DAY_MS = 86_400_000;
const KEY = randomBytes(32).toString('hex');

let mongod, root, earlyMigration;

beforeAll(async () => {
  root = temporaryFolder();
  mongod = await startMongod('--replSet', 'rs0');
  const settings = { MONGO_URL: mongod.url, DATA_PREFIX: 'migrated' };
  earlyMigration = launch([...FORECOURT, 'migrate'], settings);
  await eventually(() => earlyMigration.output !== '');
  await mongod.initiate();
  await earlyMigration.exited;
}, 300_000);

afterEach(() => jest.restoreAllMocks());

afterAll(async () => {
  await mongod?.dispose();
  fs.rmSync(root, { recursive: true, force: true });
});

/** A prefix and folders that nothing has used. */
function site(prefix = unique()) {
  const [uploads, shelf] = ['uploads', 'backups'].map((name) => join(root, prefix, name));
  fs.mkdirSync(uploads, { recursive: true });
  const settings = {
    MONGO_URL: mongod.url,
    DATA_PREFIX: prefix,
    UPLOADS_DIR: uploads,
    ENCRYPTION_KEY: KEY,
  };
  const db = (service) => mongod.client.db(databaseName(prefix, service));
  const disk = new DiskStorage(uploads);
  return {
    ...{ prefix, uploads, shelf, db, disk },
    backUp: (more = {}) => printedBy(() => backUp(shelf, { ...settings, ...more })),
    restore: (backup, options = {}, more = {}) =>
      printedBy(() => restore(backup, options, { ...settings, ...more })),
    contents: () => Promise.all(SERVICES.map((service) => contentsOf(db(service)))),
    async addCar() {
      const [imageKey, avatarKey] = [1, 2].map(() => `${randomBytes(16).toString('hex')}.jpg`);
      for (const key of [imageKey, avatarKey]) await disk.put(key, randomBytes(3000));
      await db('vehicles')
        .collection('vehicles')
        .insertOne({ photos: [{ imageKey, avatarKey }, { sourceUrl: 'https://cars.test/1.jpg' }] });
      return [imageKey, avatarKey];
    },
  };
}

/** At this release's versions, but with none of its collections, which take seconds to make. */
async function smallSite() {
  const small = site();
  for (const service of SERVICES) {
    const version = latestVersion(await migrationsOf(service));
    await small.db(service).collection('meta').insertOne({ _id: 'schema', version });
  }
  return small;
}

const photosIn = (backup) =>
  pathsUnder(join(backup, 'uploads'))
    .filter((path) => fs.statSync(path).isFile())
    .sort();

function flip(path) {
  const bytes = fs.readFileSync(path);
  bytes[bytes.length >> 1] ^= 1;
  fs.writeFileSync(path, bytes);
}

/** Has `work` happen after a backup has taken its snapshot and before it reads anything. */
function afterSnapshot(work) {
  const { saveTo } = Snapshot.prototype;
  jest.spyOn(Snapshot.prototype, 'saveTo').mockImplementationOnce(async function (draft) {
    await work(this);
    return saveTo.call(this, draft);
  });
}

describe('migrate', () => {
  test('waits for a MongoDB that is starting, says what it did, and can be repeated', async () => {
    const again = launch([...FORECOURT, 'migrate'], {
      MONGO_URL: mongod.url,
      DATA_PREFIX: 'migrated',
    });
    expect([await earlyMigration.exited, await again.exited]).toEqual([0, 0]);
    expect(earlyMigration.output).toMatch(/^Waiting up to 60 s[^]*migrated_auth: Migration 6: /);
    expect(again.output).toMatch(/^(migrated_\w+ is up to date, at version \d+\.\n){4}$/);
  });

  test('gives up on one that never comes, without showing its password', async () => {
    const gone = await startMongod();
    await gone.dispose();
    const url = `mongodb://forecourt:hidden-word@${gone.host}`;
    const { error } = await printedBy(() => withMongo(url, async () => undefined, 0));
    expect(error).toMatch(/cannot be used \(.*ECONNREFUSED.*mend MONGO_URL/);
    expect(error).not.toContain('hidden-word');
  });
});

describe('a backup', () => {
  test('brings back every BSON type, index and collection option, byte for byte', async () => {
    const [source, target] = [await smallSite(), site()];
    const odd = await source.db('auth').createCollection('odd/name', {
      collation: { locale: 'fr', strength: 2 },
      validator: { count: { $ne: Long.fromNumber(7) } },
    });
    await odd.createIndexes([
      { key: { b: -1, a: 1 }, unique: true, partialFilterExpression: { b: { $gt: new Date(5) } } },
      { key: { at: 1 }, expireAfterSeconds: 90 },
      { key: { 'any.$**': 1 } },
      { key: { place: '2dsphere' } },
    ]);
    await odd.insertOne({
      numbers: [1, new Double(1), Long.fromNumber(1), Long.MAX_VALUE, -0, NaN],
      money: Decimal128.fromString('0.10'),
      others: [new ObjectId(), new Date(), new Timestamp({ t: 1, i: 2 }), null, 'żółć 🚗'],
      bytes: [new Binary(Buffer.from('a')), new Binary(randomBytes(16), 4)],
      pattern: new BSONRegExp('^a', 'ix'),
    });
    // Documents that span the chunks in which files are read, and more than one batch of them.
    const large = Array.from({ length: 12 }, (_, _id) => ({ _id, bytes: randomBytes(1_500_000) }));
    await source.db('offers-chat').collection('large').insertMany(large);
    await source.db('subscriptions').createCollection('empty');
    await source.addCar();

    const { result: backup, lines } = await source.backUp();
    expect((await target.restore(backup)).error).toBeUndefined();

    expect(lines.at(-1)).toBe(backup);
    expect(await target.contents()).toEqual(await source.contents());
    expect(filesUnder(target.uploads)).toEqual(filesUnder(source.uploads));
    expect(pathsUnder(source.shelf).filter((path) => fs.statSync(path).mode & 0o077)).toEqual([]);
    execFileSync('sha256sum', ['-c', 'manifest.sha256', 'uploads.sha256'], { cwd: backup });
  });

  test('has all four databases at one time while writes go on', async () => {
    const [source, target] = [await smallSite(), site()];
    const steps = (where, service) => where.db(service).collection('steps');
    let [taken, isWriting] = [0, true];
    const step = (session) =>
      session.withTransaction(async () => {
        for (const service of SERVICES) await steps(source, service).insertOne({}, { session });
      });
    const writing = mongod.client.withSession(async (session) => {
      for (; isWriting; taken++) await step(session);
    });
    await eventually(() => taken >= 3);
    const acknowledged = taken;
    let atSnapshot;
    afterSnapshot(() => {
      atSnapshot = taken;
      return eventually(() => taken > atSnapshot + 3);
    });
    const { result: backup } = await source.backUp();
    isWriting = false;
    await writing;
    await target.restore(backup);

    const counts = await Promise.all(SERVICES.map((name) => steps(target, name).countDocuments()));
    expect(new Set(counts).size).toBe(1);
    expect(counts[0]).toBeGreaterThanOrEqual(acknowledged);
    expect(counts[0]).toBeLessThanOrEqual(atSnapshot + 1);
  });

  test('fails when its snapshot expires, says what to set, and leaves nothing', async () => {
    const source = await smallSite();
    const keepHistoryFor = (seconds) =>
      mongod.admin.command({ setParameter: 1, minSnapshotHistoryWindowInSeconds: seconds });
    afterSnapshot(async ({ clusterTime }) => {
      const db = source.db('auth');
      await keepHistoryFor(1);
      await eventually(async () => {
        await db.collection('meta').insertOne({});
        return contentsOf(db, new Timestamp(clusterTime)).then(
          () => false,
          ({ codeName }) => codeName === 'SnapshotTooOld',
        );
      });
    });
    const { error } = await source.backUp().finally(() => keepHistoryFor(300));
    expect(error).toMatch(/^No backup was made\. .*expired.*minSnapshotHistoryWindowInSeconds/);
    expect(fs.readdirSync(source.shelf)).toEqual([]);
  });

  test('has a photo that is removed after its snapshot, and none that was removed before', async () => {
    const [source, target] = [await smallSite(), site()];
    const removeCars = async (keys) => {
      await source.db('vehicles').collection('vehicles').deleteMany();
      for (const key of keys) await source.disk.remove(key);
    };
    await removeCars(await source.addCar());
    const shown = await source.addCar();
    afterSnapshot(() => removeCars(shown));
    await target.restore((await source.backUp()).result);

    const restored = Object.keys(filesUnder(target.uploads)).sort();
    expect(restored).toEqual(shown.map((key) => `${key.slice(0, 2)}/${key}`).sort());
  });

  test('warns of a lost photo, and refuses the wrong folder', async () => {
    const source = await smallSite();
    const [lost] = await source.addCar();
    fs.rmSync(join(source.uploads, lost.slice(0, 2), lost));
    const inFolder = await source.backUp();

    expect(inFolder.lines).toContainEqual(expect.stringMatching(`lacks 1 file .* ${lost}`));
    expect(manifestOf(inFolder.result).uploads).toMatchObject({ files: 1, missing: 1 });
    expect((await source.backUp({ UPLOADS_DIR: site().uploads })).error).toMatch(/has none of/);
    expect((await source.backUp({ UPLOADS_DIR: join(root, 'no') })).error).toMatch(/not exist/);
  });

  test("shows no record, no photo and no photo's address, and needs a key", async () => {
    const source = await smallSite();
    const email = `${unique()}@example.test`;
    await source.db('auth').collection('people').insertOne({ email });
    const [key] = await source.addCar();
    const photo = fs.readFileSync(join(source.uploads, key.slice(0, 2), key));

    const paths = pathsUnder((await source.backUp()).result);
    const files = paths
      .filter((path) => fs.statSync(path).isFile())
      .map((path) => fs.readFileSync(path));
    const everything = Buffer.concat([Buffer.from(paths.join()), ...files]);
    expect([email, key, photo].map((part) => everything.includes(part))).toEqual([
      false,
      false,
      false,
    ]);
    for (const file of files) expect(() => gunzipSync(file)).toThrow();
    expect((await source.backUp({ ENCRYPTION_KEY: undefined })).error).toMatch(
      /ENCRYPTION_KEY is missing/,
    );
  });

  test("warns when its key is not the services'", async () => {
    const source = await smallSite();
    const sealedUrl = new SecretBox({ settings: { ENCRYPTION_KEY: KEY } }).seal('https://a.test');
    await source.db('vehicles').collection('feeds').insertOne({ sealedUrl });
    const warning = expect.stringMatching(/opens none of the stored secrets/);

    expect((await source.backUp()).lines).not.toContainEqual(warning);
    expect((await source.backUp({ ENCRYPTION_KEY: `not-${KEY}` })).lines).toContainEqual(warning);
  });

  test('shares the photos that the last one has, and is whole once that is deleted', async () => {
    const [source, target] = [await smallSite(), site()];
    await source.addCar();
    const { result: first } = await source.backUp();
    await source.addCar();
    const { result: second } = await source.backUp();

    expect(
      photosIn(second)
        .map((path) => fs.statSync(path).nlink)
        .sort(),
    ).toEqual([1, 1, 2, 2]);
    fs.rmSync(first, { recursive: true });
    expect((await target.restore(second)).error).toBeUndefined();
    expect(filesUnder(target.uploads)).toEqual(filesUnder(source.uploads));
  });

  test('copies afresh a photo that is damaged in the last one, and keeps one that the storage has lost', async () => {
    const [source, target] = [await smallSite(), site()];
    await source.addCar();
    flip(photosIn((await source.backUp()).result)[0]);
    expect(manifestOf((await source.backUp()).result).uploads).toMatchObject({
      files: 2,
      reused: 1,
    });

    const whole = filesUnder(source.uploads);
    fs.rmSync(join(source.uploads, Object.keys(whole)[0]));
    expect((await target.restore((await source.backUp()).result)).error).toBeUndefined();
    expect(filesUnder(target.uploads)).toEqual(whole);
  });

  test('refuses a mistyped prefix, and databases in mid-migration', async () => {
    const source = await smallSite();
    const migrations = await migrationsOf('auth');
    let meanwhile;
    const up = async () => void (meanwhile = await source.backUp());
    const next = { number: latestVersion(migrations) + 1, summary: 'a test', up };
    await migrate(source.db('auth'), [...migrations, next], () => undefined);

    expect(meanwhile.error).toMatch(/A migration is changing the databases/);
    expect((await site().backUp()).error).toMatch(/no Forecourt databases .* DATA_PREFIX/);
  });

  test('deletes old backups of its own prefix only, and only when told to', async () => {
    const [source, other] = await Promise.all([smallSite(), smallSite()]);
    const [own, foreign] = [(await source.backUp()).result, (await other.backUp()).result];
    const shelve = (backup, days, ending = '') => {
      const name = new Date(Date.now() - days * DAY_MS).toISOString().replaceAll(':', '-') + ending;
      fs.cpSync(backup, join(source.shelf, name), { recursive: true });
      return name;
    };
    const kept = [basename(own), shelve(own, 6), shelve(foreign, 9), shelve(own, 9, '-keep')];
    const [old, abandoned] = [shelve(own, 8), shelve(own, 2, '.partial')];

    kept.push(basename((await source.backUp()).result));
    expect(fs.readdirSync(source.shelf).sort()).toEqual([...kept, old].sort());
    expect(fs.existsSync(join(source.shelf, abandoned))).toBe(false);
    kept.push(basename((await source.backUp({ BACKUP_KEEP_DAYS: '7' })).result));
    expect(fs.readdirSync(source.shelf).sort()).toEqual(kept.sort());
    expect((await source.backUp({ BACKUP_KEEP_DAYS: '0' })).error).toMatch(/BACKUP_KEEP_DAYS/);
  });

  test('makes room first, but never by deleting the last whole backup', async () => {
    const source = await smallSite();
    const { result: made } = await source.backUp();
    const [older, newest] = ['2020-01-01T00-00-00.000Z', '2020-01-02T00-00-00.000Z'];
    fs.cpSync(made, join(source.shelf, older), { recursive: true });
    fs.renameSync(made, join(source.shelf, newest));

    afterSnapshot(() => Promise.reject(new Error('The disk is full')));
    expect((await source.backUp({ BACKUP_KEEP_DAYS: '7' })).error).toMatch(/^No backup was made/);
    expect(fs.readdirSync(source.shelf)).toEqual([newest]);

    const { result: next } = await source.backUp({ BACKUP_KEEP_DAYS: '7' });
    expect(fs.readdirSync(source.shelf)).toEqual([basename(next)]);
  });
});

describe('a restore', () => {
  let backup, photo, photoKey;

  beforeAll(async () => {
    const source = await smallSite();
    const sealedUrl = new SecretBox({ settings: { ENCRYPTION_KEY: KEY } }).seal('https://a.test');
    [photoKey] = await source.addCar();
    await source.db('vehicles').collection('feeds').insertOne({ sealedUrl, pushDigest: 'push' });
    await source.db('vehicles').collection('feedRuns').insertOne({ status: 'queued', claims: 2 });
    await source.db('auth').collection('apiKeys').insertOne({ revokedAt: null });
    await source.db('auth').collection('sessions').insertOne({});
    backup = (await source.backUp()).result;
    photo = relative(backup, photosIn(backup)[0]);
  });

  const cut = (path) => fs.truncateSync(path, fs.statSync(path).size >> 1);
  const rewritten = (change) => (path) => {
    const manifest = JSON.parse(fs.readFileSync(path, 'utf8'));
    change(manifest);
    fs.writeFileSync(path, JSON.stringify(manifest));
    const sha256 = createHash('sha256').update(JSON.stringify(manifest)).digest('hex');
    fs.writeFileSync(path.replace(/json$/, 'sha256'), `${sha256}  manifest.json\n`);
  };
  const MISMATCH = /damaged: .* does not match its checksum/;

  test.each([
    ['a changed collection', 'vehicles/feeds.bson.gz.enc', flip, MISMATCH],
    ['a truncated collection', 'subscriptions/meta.bson.gz.enc', cut, MISMATCH],
    [
      'a missing collection',
      'vehicles/feeds.bson.gz.enc',
      fs.rmSync,
      /feeds.bson.gz.enc is missing/,
    ],
    ['a changed photo', null, flip, MISMATCH],
    ['a missing photo', null, fs.rmSync, /uploads.* is missing/],
    ['a truncated list of photos', 'uploads.sha256', cut, MISMATCH],
    ['a truncated manifest', 'manifest.json', cut, MISMATCH],
    ['no manifest', 'manifest.json', fs.rmSync, /not a whole backup/],
    ['a newer format', 'manifest.json', rewritten((all) => all.format++), /has format 3/],
    [
      'a manifest that was rewritten with its checksum',
      'manifest.json',
      rewritten(({ databases }) => databases.auth.collections.pop()),
      /does not match its signature/,
    ],
    ['no signature', 'manifest.hmac', fs.rmSync, /manifest.hmac is missing/],
    [
      'a newer schema',
      'manifest.json',
      rewritten(({ databases }) => databases.vehicles.schemaVersion++),
      /vehicles database at version .* release that made it/,
    ],
  ])('refuses %s before it writes anything', async (_what, file, harm, message) => {
    const target = site();
    fs.cpSync(backup, target.shelf, { recursive: true });
    harm(join(target.shelf, file ?? photo));

    expect((await target.restore(target.shelf)).error).toMatch(message);
    expect([await target.contents(), pathsUnder(target.uploads)]).toEqual([[{}, {}, {}, {}], []]);
  });

  test('leaves out a damaged photo when told to, and brings back the rest', async () => {
    const [source, target] = [await smallSite(), site()];
    await source.addCar();
    const { result: made } = await source.backUp();
    flip(photosIn(made)[0]);
    expect((await target.restore(made)).error).toMatch(/--skip-damaged-photos/);

    const { lines } = await target.restore(made, { skipDamagedPhotos: true });
    expect(lines).toContain('Left out 1 damaged photo file.');
    const restored = filesUnder(target.uploads);
    expect(Object.keys(restored)).toHaveLength(1);
    expect(filesUnder(source.uploads)).toMatchObject(restored);
    expect(await target.db('vehicles').collection('vehicles').countDocuments()).toBe(
      await source.db('vehicles').collection('vehicles').countDocuments(),
    );
  });

  test('writes nothing while the bucket fails', async () => {
    const bucket = await startFeedServer();
    bucket.serve((_request, response) => response.writeHead(503).end());
    const target = site();
    const run = launch([...FORECOURT, 'restore', backup], {
      MONGO_URL: mongod.url,
      DATA_PREFIX: target.prefix,
      ENCRYPTION_KEY: KEY,
      S3_BUCKET: 'photos',
      S3_ENDPOINT: new URL(bucket.url).origin,
      S3_FORCE_PATH_STYLE: 'true',
      AWS_ACCESS_KEY_ID: 'made-up',
      AWS_SECRET_ACCESS_KEY: 'made-up',
    });
    const code = await run.exited;
    await bucket.close();
    expect([code, run.output]).toEqual([1, expect.stringContaining('"photos" cannot be used')]);
    expect(await target.contents()).toEqual([{}, {}, {}, {}]);
  });

  test('refuses a wrong or missing ENCRYPTION_KEY, and a flag that it does not know', async () => {
    const target = site();
    const under = (ENCRYPTION_KEY) => target.restore(backup, {}, { ENCRYPTION_KEY });
    expect((await under(`not-${KEY}`)).error).toMatch(/does not open/);
    expect((await under(undefined)).error).toMatch(/is encrypted. Set ENCRYPTION_KEY/);
    expect(await target.contents()).toEqual([{}, {}, {}, {}]);
    await expect(restoreCommand([backup, '--force'])).rejects.toThrow(/^Usage/);
  });

  test('takes databases that were only migrated and started, and others only with --replace', async () => {
    const target = site('migrated');
    await target.db('subscriptions').collection('eventCursors').insertOne({ seconds: 1 });
    expect((await target.restore(backup, {}, { ENCRYPTION_KEY: KEY })).error).toBeUndefined();

    const later = target.db('auth').collection('people');
    await later.insertOne({ email: 'later@example.test' });
    expect((await target.restore(backup)).error).toMatch(/holds data.*--replace/);
    expect(await later.countDocuments()).toBe(1);
    expect((await target.restore(backup, { replace: true })).error).toBeUndefined();
    expect(await later.countDocuments()).toBe(0);
  });

  test("with --keep-keys still ends sessions, and moves waiting runs past Redis's job ids", async () => {
    const target = site();
    await target.restore(backup, { keepKeys: true });
    const first = (service, name) => target.db(service).collection(name).findOne();

    expect(await first('auth', 'sessions')).toBeNull();
    expect(await first('auth', 'apiKeys')).toMatchObject({ revokedAt: null });
    expect(await first('vehicles', 'feeds')).toMatchObject({ pushDigest: 'push' });
    expect((await first('vehicles', 'feedRuns')).claims).toBeGreaterThan(1_000_000);
  });

  test('that fails midway lets nothing start or back up, and can be run again', async () => {
    const target = site();
    const obstacle = join(target.uploads, photoKey.slice(0, 2));
    fs.writeFileSync(obstacle, '');
    const settings = { MONGO_URL: mongod.url, DATA_PREFIX: target.prefix };
    const start = async (service) =>
      prepareDatabase({ service, settings }, await migrationsOf(service));

    expect((await target.restore(backup)).error).toMatch(/did not finish/);
    for (const service of SERVICES) await expect(start(service)).rejects.toThrow(/not finished/);
    expect((await target.backUp()).error).toMatch(/has not finished/);

    fs.rmSync(obstacle);
    expect((await target.restore(backup)).error).toBeUndefined();
    for (const service of SERVICES) await start(service);
  });

  test('migrates a backup from an earlier release', async () => {
    const [source, target] = [await smallSite(), site()];
    await source.db('auth').collection('meta').deleteMany();
    await migrate(source.db('auth'), (await migrationsOf('auth')).slice(0, 1), () => undefined);
    await source
      .db('auth')
      .collection('dealerships')
      .insertOne({ name: 'Early Motors', verificationStatus: 'approved' });

    const { lines } = await target.restore((await source.backUp()).result);
    expect(lines).toContainEqual(expect.stringMatching(/_auth: Migration 7: /));
    expect(await target.db('auth').collection('dealerships').findOne()).toMatchObject({
      name: 'Early Motors',
      wasAdmitted: true,
    });
  });
});
