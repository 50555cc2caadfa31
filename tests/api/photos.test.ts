// The rules of the photo routes. What they leave in storage is in tests/system/photo-storage.
import { LIMITS } from '@forecourt/contracts';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { numbersTo, startFeedServer, testVin } from '../support/feed-server';
import { keysOf, photosOf } from '../support/photos';
import { asFile, photoFile, plainPicture } from '../support/pictures';
import { market } from '../support/shared';

let dealer, photo;

beforeAll(async () => {
  [dealer, photo] = await Promise.all([market.dealer(), photoFile()]);
});

async function carWith(count) {
  const car = await dealer.addCar({ image: Array(count).fill(photo) });
  return { car, photos: photosOf(dealer, car) };
}

describe('adding', () => {
  test('appends, and counts as a change unless there are no files', async () => {
    const { car, photos } = await carWith(1);
    const { version } = await dealer.car(car);
    await ok(photos.send([]));
    const pictures = await photos.add([photo, photo]);

    expect(pictures[0]).toEqual(car.pictures[0]);
    expect(await dealer.car(car)).toMatchObject({ pictures, photoCount: 3, version: version + 1 });
    await eventually(async () => {
      expect(await ok(dealer.get('/api/v1/audit-events'))).toContainEqual(
        expect.objectContaining({
          action: 'vehicle.photos_changed',
          record: expect.objectContaining({ id: car.id }),
          detail: 'Added 2 photos.',
        }),
      );
    });
  });

  test('uploads at the same time all land, and their retries add nothing', async () => {
    const { car, photos } = await carWith(0);
    const ids = numbersTo(6).map((number) => `upload-${number}`);
    const answers = await Promise.all(
      [...ids, ...ids].map((clientId) => ok(photos.send(photo, clientId))),
    );
    const keys = answers.flatMap((answer) => answer.keys);
    expect([new Set(keys).size, keys.slice(0, 6)]).toEqual([6, keys.slice(6)]);
    expect(await dealer.car(car)).toMatchObject({ photoCount: 6, version: 7 });
  });

  test('the limit holds among uploads at the same time, and a retry at it succeeds', async () => {
    const { car, photos } = await carWith(LIMITS.photos.perVehicle - 2);
    const ids = ['a', 'b', 'c', 'd', 'e'];
    const send = (clientId) => photos.send(asFile(photo, `${clientId}.jpg`), clientId);
    const statuses = (await Promise.all(ids.map(send))).map(({ status }) => status);

    expect(statuses.toSorted()).toEqual([200, 200, 413, 413, 413]);
    expect((await send(ids[statuses.indexOf(200)])).status).toBe(200);
    expect((await send('late')).error.message).toBe(
      'There is no room for "late.jpg". A car has at most 100 photos.',
    );
    expect((await dealer.car(car)).pictures).toHaveLength(100);
  });

  test('names each bad file as it was named, saves the others, and takes the mended batch', async () => {
    const { photos } = await carWith(0);
    const odd = "<img src=x> $& 'Škoda' 車.jpg";
    const large = asFile(Buffer.alloc(LIMITS.photos.bytes + 1), 'large.jpg');
    const [second, third] = await Promise.all(
      [20, 30].map(async (width) => asFile(await plainPicture(width).png().toBuffer())),
    );

    const { status, error } = await photos.send([photo, asFile('text', odd), large, second], 'id');
    expect([status, error.errors.image]).toEqual([400, error.message]);
    expect(error.message).toBe(
      `"${odd}" is not a picture we can read. Save it as JPEG or PNG. ` +
        '"large.jpg" is over the limit of 20 MB. Saved the other 2 photos.',
    );
    expect(await photos.keys()).toHaveLength(2);

    await ok(photos.send([photo, third, second], 'id'));
    expect(await photos.keys()).toHaveLength(3);
  });

  test("someone else's car is refused before the upload is read", async () => {
    const { car } = await carWith(0);
    const path = `/vehicle/business/update-images/${car.id}`;
    const sendBroken = (sender) =>
      sender.request('POST', path, '--x\r\n', {
        'content-type': 'multipart/form-data; boundary=x',
      });
    expect((await sendBroken(await market.dealer())).status).toBe(404);
    expect((await sendBroken(dealer)).status).toBe(400);
  });
});

test("an order made before a colleague's changes loses no photo and brings none back", async () => {
  const { car, photos } = await carWith(3);
  const [first, second, third] = keysOf(car);
  const added = (await photos.add(photo))[3].image.key;
  await ok(photos.remove([car.pictures[1]]));

  const ordered = await ok(photos.order([third, second, first, third]));
  expect(keysOf(ordered)).toEqual([third, first, added]);
  expect(ordered).toMatchObject({ photoCount: 3, version: 4 });
});

test("a feed's photos can be ordered and removed, and the feed then leaves them alone", async () => {
  const [owner, feed] = await Promise.all([market.dealer(), startFeedServer()]);
  const [a, b, c] = ['a', 'b', 'c'].map((name) => `${feed.url}?${name}.jpg`);
  const sync = (price) =>
    owner.sync(
      feed.serve(
        `VIN,Year,Make,Model,Price,Photos\n${testVin(1)},2020,Kia,Rio,${price},${a}|${b}|${c}\n`,
      ),
    );
  try {
    await sync(9000);
    const car = await owner.car((await owner.cars())[0]);
    const photos = photosOf(owner, car);
    await ok(photos.order([c, b, a]));
    await ok(photos.remove([car.pictures[1]]));

    await sync(8000);
    const synced = await owner.car(car);
    expect([synced.price, synced.photoCount, keysOf(synced)]).toEqual([8000, 2, [c, a]]);
  } finally {
    await feed.close();
  }
});
