import type { BuyerSession, Offer, SpecVehicle } from '@forecourt/contracts';
import { setTimeout as delay } from 'node:timers/promises';
import type { Mailbox } from '../local/mailbox';
import type { ApiClient } from './api-client';

interface Negotiation {
  lot: number;
  car: number;
  buyer: 'A' | 'B' | 'C';
  /** Of the asking price. */
  share: number;
  /** The buyer speaks first, and they take turns. */
  chat?: string[];
  outcome?: 'accepted' | 'rejected' | 'closed';
}

const NEGOTIATIONS: Negotiation[] = [
  {
    lot: 0,
    car: 0,
    buyer: 'A',
    share: 0.94,
    chat: [
      'Hello! Does it come with both keys and the service records?',
      'It does: two keys, and every service is stamped in the book.',
      'Great. Could I come for a test drive on Saturday morning?',
    ],
  },
  { lot: 0, car: 0, buyer: 'B', share: 0.9, chat: ['I can pay cash and collect this week.'] },
  { lot: 0, car: 1, buyer: 'C', share: 0.96 },
  {
    lot: 0,
    car: 3,
    buyer: 'B',
    share: 0.97,
    chat: ['Would you include a full tank at that price?', 'Agreed. I will hold it for you.'],
    outcome: 'accepted',
  },
  {
    lot: 0,
    car: 4,
    buyer: 'C',
    share: 0.7,
    chat: ['That is all my budget allows.', 'Thank you, but we cannot go that low on this one.'],
    outcome: 'rejected',
  },
  {
    lot: 0,
    car: 6,
    buyer: 'A',
    share: 0.98,
    chat: ['The bank has approved the loan.', 'The papers are ready. Enjoy the car!'],
    outcome: 'closed',
  },
  { lot: 1, car: 0, buyer: 'A', share: 0.95, chat: ['Do you take a trade-in?'] },
];

const MAIL_WAIT_MS = 30_000;

export async function seedNegotiations(
  api: ApiClient,
  mailbox: Mailbox,
  lots: { token: string; cars: SpecVehicle[] }[],
): Promise<void> {
  const buyers = {
    A: await signInBuyer(api, mailbox, 'A'),
    B: await signInBuyer(api, mailbox, 'B'),
    C: await signInBuyer(api, mailbox, 'C'),
  };
  const post = <Answer>(path: string, token: string, body: object) =>
    api.call<Answer>('offers-chat', path, { token, body });

  for (const { lot, car, buyer, share, chat = [], outcome } of NEGOTIATIONS) {
    const dealer = lots[lot]?.token;
    const vehicle = lots[lot]?.cars[car];
    if (!dealer || !vehicle) throw new Error('A demo negotiation names a car that is not there');

    const amount = Math.round((vehicle.priceRange.min * share) / 100) * 100;
    const { id } = await post<Offer>('/api/v1/buyer/offers', buyers[buyer], {
      vehicleId: vehicle._id,
      amount,
    });
    for (const [turn, body] of chat.entries()) {
      if (turn % 2 === 0)
        await post(`/api/v1/buyer/offers/${id}/messages`, buyers[buyer], { body });
      else await post(`/chat/message/send/${id}`, dealer, { body });
    }
    if (!outcome) continue;
    const status = outcome === 'rejected' ? outcome : 'accepted';
    await post(`/offer/offer/accept-reject-counter-offer/${id}`, dealer, { status });
    if (outcome === 'closed') {
      await api.call('offers-chat', `/offer/offer/close/${id}`, { method: 'GET', token: dealer });
    }
  }
}

/** Answers the buyer's token. */
async function signInBuyer(api: ApiClient, mailbox: Mailbox, letter: string): Promise<string> {
  const email = `buyer-${letter.toLowerCase()}@demo.test`;
  const [earlier] = mailbox.list(email);
  await api.call('auth', '/api/v1/buyer/codes', { body: { email } });

  const giveUpAt = Date.now() + MAIL_WAIT_MS;
  while (mailbox.list(email)[0] === earlier && Date.now() < giveUpAt) await delay(50);
  const code = /\d{6}/.exec(mailbox.list(email)[0]?.text ?? '')?.[0];

  const body = { email, code, fullName: `Demo Buyer ${letter}` };
  return (await api.call<BuyerSession>('auth', '/api/v1/buyer/sessions', { body })).token;
}
