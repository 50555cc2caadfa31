import { ok } from './client';

export const view = (market, { id }, browser = 'A browser', headers = {}) =>
  market.visitor.request('GET', `/api/v1/listings/${id}`, undefined, {
    'user-agent': browser,
    ...headers,
  });

export async function closeDeal(dealer, offer) {
  await ok(dealer.decide(offer, 'accepted'));
  await ok(dealer.close(offer));
}

/** As if the buyer had come at that time, and everything else when it did. */
export const beginAt = (system, { id }, createdAt) =>
  system.withDatabase('offers-chat', (db) =>
    db.collection('offers').updateOne({ _id: id }, { $set: { createdAt } }),
  );
