import { numbersTo, startFeedServer, testVin } from '../../support/feed-server';
import { acknowledged } from './ledger';
import { until } from './until';

const FIRST_CARS = 40;
const BASE_PRICE = 10_000;

/** Each edition of the feed has one more car, and a new price for all of them. */
export const carsOfEdition = (edition) =>
  numbersTo(FIRST_CARS + edition).map((number) => ({
    vin: testVin(number),
    price: BASE_PRICE + edition,
  }));

export const editionOfPrice = (price) => price - BASE_PRICE;

/** Sent in two halves with a gap, so that a fault is likely to meet a run in progress. */
const slowly = (edition) => (_request, response) => {
  const rows = carsOfEdition(edition).map(({ vin, price }) => `${vin},2020,Honda,Civic,${price}\n`);
  response.write(`VIN,Year,Make,Model,Price\n${rows.splice(0, FIRST_CARS / 2).join('')}`);
  setTimeout(() => response.end(rows.join('')), 800);
};

export async function syncs({ market }, ledger) {
  const [dealer, feed] = [await market.dealer(), await startFeedServer()];
  await dealer.sync(feed.serve(slowly(0)));
  ledger.watch(dealer);

  return {
    pauseMs: 500,
    close: () => feed.close(),
    async round(edition) {
      feed.serve(slowly(edition));
      const { id } = await acknowledged(dealer.post('/api/v1/feed-runs', {}));
      ledger.acknowledge('sync', { runId: id, businessId: dealer.id, edition });
      const run = () => acknowledged(dealer.get(`/api/v1/feed-runs/${id}`));
      await until(async () => (await run()).status === 'applied');
    },
  };
}
