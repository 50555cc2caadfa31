import { clearInventedStoreCodes } from '../../services/vehicles/src/migrations/10-store-codes';
import { retryHeicFeedPhotos } from '../../services/vehicles/src/migrations/11-heic-feed-photos';
import { queueCopiedFeedPhotos } from '../../services/vehicles/src/migrations/12-compare-feed-photos';
import { copyIdOf } from '../../services/vehicles/src/core/photos/kept-photo.record';
import { unique } from '../support/marketplace';
import { system } from '../support/shared';

const inScratchDatabase = (use) =>
  system.withDatabase(`test_${unique()}`, (db) => use(db).finally(() => db.dropDatabase()));

test("a store code that is only the dealership's id is cleared, and a real one stays", () =>
  inScratchDatabase(async (db) => {
    const records = db.collection('syndication');
    await records.insertMany([
      { _id: 'a', details: { storeCode: 'a', city: 'Reno' } },
      { _id: 'b', details: { storeCode: 'LOT-1' } },
      { _id: 'c' },
    ]);
    await clearInventedStoreCodes(db);
    expect(await records.find().toArray()).toEqual([
      { _id: 'a', details: { storeCode: '', city: 'Reno' } },
      { _id: 'b', details: { storeCode: 'LOT-1' } },
      { _id: 'c' },
    ]);
  }));

test('HEIC feed photos that were given up are tried again, and no others', () =>
  inScratchDatabase(async (db) => {
    const addresses = ['https://lot.invalid/IMG_1.HEIC?v=2', 'https://lot.invalid/gone.jpg'];
    const [vehicles, kept] = [db.collection('vehicles'), db.collection('keptPhotos')];
    for (const sourceUrl of addresses) {
      await vehicles.insertOne({ photos: [{ sourceUrl }], photosDueAt: null });
      await kept.insertOne({ _id: copyIdOf(sourceUrl), isStored: false, tryAt: null });
    }
    await retryHeicFeedPhotos(db);
    expect(await vehicles.find().toArray()).toMatchObject([
      { photosDueAt: new Date(0) },
      { photosDueAt: null },
    ]);
    const tries = addresses.map((address) => kept.findOne({ _id: copyIdOf(address) }));
    expect(await Promise.all(tries)).toMatchObject([
      { tryAt: expect.anything(), attempts: 0 },
      { tryAt: null },
    ]);
  }));

test('cars with copied feed photos are queued to be compared, and those with uploads are not', () =>
  inScratchDatabase(async (db) => {
    const vehicles = db.collection('vehicles');
    await vehicles.insertMany([
      {
        photos: [{ sourceUrl: 'https://lot.invalid/1.jpg', imageKey: 'a.jpg' }],
        photosDueAt: null,
      },
      { photos: [{ imageKey: 'b.jpg' }], photosDueAt: null },
    ]);
    await queueCopiedFeedPhotos(db);
    const [copied, uploaded] = await vehicles.find().toArray();
    expect(copied.photosDueAt.getTime()).toBeGreaterThan(Date.now() - 60_000);
    expect(uploaded.photosDueAt).toBeNull();
  }));
