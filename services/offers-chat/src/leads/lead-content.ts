import { DEFAULT_CURRENCY } from '@forecourt/contracts';
import type { HistoryEntry, OfferRecord } from '../offers/offer.records';
import type { LeadContent } from './lead.record';

const NOTHING_KNOWN = {
  condition: null,
  year: null,
  make: null,
  model: null,
  vin: null,
  stockNumber: null,
  trim: null,
  odometer: null,
};

export function contentOf(offer: OfferRecord, entry: HistoryEntry): LeadContent {
  const { title, priceCents, details = NOTHING_KNOWN } = offer.vehicle;
  const { fullName: name, email, phoneNumber } = offer.buyer;
  const followsEnquiry = offer.history.length > 1;
  return {
    vehicleTitle: title,
    // A car may have nothing but a title, and the salesperson must still know which one it is.
    vehicle: { ...details, model: details.model ?? title },
    offerCents: entry.amountCents,
    askingCents: priceCents,
    currency: offer.currency,
    customer: { name, email, phoneNumber },
    comments: [
      ...(entry.note ? [entry.note] : []),
      ...(followsEnquiry ? ['This offer follows a question that you had as an earlier lead.'] : []),
    ],
  };
}

/** The address and the number are ones that are set aside for examples, and reach nobody. */
export const TEST_CONTENT: LeadContent = {
  vehicleTitle: 'Test car',
  vehicle: { ...NOTHING_KNOWN, year: 2020, make: 'Test', model: 'Car', stockNumber: 'TEST' },
  offerCents: 1_800_000,
  askingCents: 2_000_000,
  currency: DEFAULT_CURRENCY,
  customer: { name: 'Test Lead', email: 'test-lead@example.com', phoneNumber: '+17025550100' },
  comments: ['This is a TEST lead from Forecourt. There is no such buyer or car.'],
};
