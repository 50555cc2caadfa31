import { ok } from './client';
import { eventually } from './eventually';
import { feedOf, startFeedServer } from './feed-server';
import { photoFile } from './pictures';
import { closeSockets, connectSocket } from './socket';

/** Feed, photo, VIN, offer, live message and sale: what any way of running the product must manage. */
export async function runMainJob(market) {
  const feed = await startFeedServer();
  try {
    const [dealer, buyer] = [await market.dealer(), await market.buyer()];
    expect((await dealer.sync(feed.serve(feedOf(1)))).status).toBe('applied');
    const [car] = await dealer.cars();
    const { pictures } = await dealer.addCar({ image: await photoFile() });

    const decoded = await ok(dealer.get('/vehicle/business/decode-vin?vin=1HGCM82633A004352'));
    expect(decoded.specification.make).toBe('Honda');

    const listener = await connectSocket(dealer);
    const offer = await ok(buyer.offer(car));
    await ok(buyer.say(offer, 'Hello'));
    await eventually(() => expect(listener.messages).toMatchObject([{ body: 'Hello' }]));
    await ok(dealer.decide(offer, 'accepted'));
    await ok(dealer.close(offer));

    const expectAllThere = async () => {
      await eventually(async () => expect((await dealer.car(car)).sellingStatus).toBe('sold'));
      expect(await ok(buyer.messages(offer))).toMatchObject([{ body: 'Hello' }]);
      expect((await fetch(pictures[0].avatar.url)).status).toBe(200);
      for (const page of [
        '/allVehicle',
        '/shop',
        '/ops',
        '/site/terms.pdf',
        '/site/promo-video',
        '/api/openapi.json',
      ]) {
        expect((await market.visitor.get(page)).status).toBe(200);
      }
    };
    await expectAllThere();
    return { expectAllThere };
  } finally {
    closeSockets();
    await feed.close();
  }
}
