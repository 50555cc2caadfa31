import { LIMITS } from '@forecourt/contracts';
import { numbersTo } from '../../support/feed-server';
import { act, counter } from '../../support/negotiation';
import { photoFile } from '../../support/pictures';
import { acknowledged } from './ledger';

const PAUSE_MS = 1500;
/** Enough that none of them meets the limit on new offers in a quarter of an hour. */
const BUYERS = (15 * 60_000) / PAUSE_MS / LIMITS.offers.newPerBuyerPerHour;

/** A car with a photo, a search, an offer, a counter, an accept and the sale. A failed step ends the round. */
export async function deals({ market }, ledger) {
  const [dealer, image, buyers] = [await market.dealer(), await photoFile(), []];
  for (const number of numbersTo(BUYERS)) {
    buyers.push(ledger.watch(await market.buyer({ fullName: `Test Buyer ${number}` })));
  }
  ledger.watch(dealer);

  return {
    pauseMs: PAUSE_MS,
    async round(number) {
      const [buyer, title] = [buyers[number % BUYERS], `Test car ${number}`];
      const { vehicle } = await acknowledged(dealer.createCar({ title, image }));
      const vehicleId = vehicle._id;
      ledger.acknowledge('car', { vehicleId, title, photoUrl: vehicle.pictures[0].image.url });

      const found = await acknowledged(
        buyer.get('/api/v1/listings', { filter: { id: [vehicleId] } }),
      );
      if (found.length !== 1) throw new Error(`A search missed ${title}, which was acknowledged`);

      const offer = await acknowledged(buyer.offer({ id: vehicleId }, 15_000));
      ledger.acknowledge('offer', { offerId: offer.id, vehicleId });

      const moves = {
        counter: () => counter(dealer, offer, 17_000),
        accept: () => act(buyer, offer, 'accept'),
        close: () => dealer.close(offer),
      };
      for (const [move, make] of Object.entries(moves)) {
        await acknowledged(make());
        ledger.acknowledge('move', { offerId: offer.id, move });
      }
    },
  };
}
