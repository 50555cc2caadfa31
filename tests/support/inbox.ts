import { Buyer } from './marketplace';
import { ok } from './client';

export const inboxOf = (dealer, filter = {}, query = {}) =>
  ok(dealer.get('/api/v1/inbox', { filter, ...query }));

export const itemOf = (dealer, { id }) => ok(dealer.get(`/api/v1/inbox/${id}`));

export const triage = (dealer, { id }, change) => dealer.put(`/api/v1/inbox/${id}`, change);

export const personIdOf = async (dealer) => (await ok(dealer.get('/api/v1/inbox/assignees'))).myId;

export const ask = (buyer, car, question) =>
  ok(buyer.post('/api/v1/buyer/offers', { vehicleId: car.id, question }));

export const markSeen = (party, { id }, body = {}) =>
  party instanceof Buyer
    ? party.post(`/api/v1/buyer/offers/${id}/last-seen`, body)
    : party.post(`/chat/message/mark-last-seen/${id}`, { lastSeenType: 'business', ...body });
