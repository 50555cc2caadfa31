import { ok } from './client';

const HOUR_MS = 3_600_000;

export const inHours = (hours) => new Date(Date.now() + hours * HOUR_MS);

export const act = (buyer, { id }, action, terms = {}) =>
  buyer.post(`/api/v1/buyer/offers/${id}/actions`, { action, ...terms });

export const ask = (buyer, { id }, question = 'Has it had one owner?') =>
  buyer.post('/api/v1/buyer/offers', { vehicleId: id, question });

export const counter = (dealer, offer, amount, terms = {}) =>
  dealer.decide(offer, 'countered', { amount, ...terms });

export const dispute = (dealer, { id }, disputeReason = 'The buyer never paid.') =>
  dealer.post(`/offer/offer/dispute/${id}`, { disputeReason });

export const cancel = (dealer, { id }, terms = {}) =>
  dealer.post(`/api/v1/offers/${id}/cancel`, terms);

export const invite = (dealer, { id }) => dealer.post(`/api/v1/offers/${id}/invite`);

export const resolve = (operator, { id }, outcome, note = 'We have heard you both.') =>
  operator.post(`/api/v1/operator/disputes/${id}/resolution`, { outcome, note });

export const read = (dealer, { id }) => ok(dealer.get(`/api/v1/offers/${id}`));

export const stepsOf = ({ history }) => history.map(({ by, move }) => `${by} ${move}`);

/** Moves the clock for one offer, which no route can. */
export const setOnOffer = (system, { id }, fields) =>
  system.withDatabase('offers-chat', (db) =>
    db.collection('offers').updateOne({ _id: id }, { $set: fields }),
  );

/** A refusal in short, or the status of an answer that is none. */
export async function outcomeOf(call) {
  const { status, error } = await call;
  return status < 300 ? status : `${status} ${error.code}`;
}
