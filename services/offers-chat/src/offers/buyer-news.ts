// What a buyer is told by mail. A move by the dealership's rules reads like any other of theirs.
import { LIMITS, formatMoney, fromCents } from '@forecourt/contracts';
import type { HistoryEntry, OfferRecord } from './offer.records';

export interface News {
  subject: string;
  text: string;
}

const { moveHours, reminderHoursBefore, disputeDays } = LIMITS.offers;

function wordsFor({ vehicle, dealershipName, amountCents, currency }: OfferRecord) {
  const figure = formatMoney({ amount: fromCents(amountCents ?? 0), currency });
  const kind = amountCents === null ? 'enquiry' : 'offer';
  return { car: vehicle.title, dealer: dealershipName, figure, kind };
}

/** Null for a move that the buyer made, or that is no news to them. */
export function newsOfMove(offer: OfferRecord, { move, by, actorId }: HistoryEntry): News | null {
  // A sale that nobody voided is an old one, whose record has only been set right.
  if (by === 'buyer' || (move === 'voided' && !actorId)) return null;
  const { car, dealer, figure, kind } = wordsFor(offer);
  if (by === 'operator') {
    const outcome = move === 'restore' ? 'restored' : offer.status;
    return {
      subject: `The dispute about ${car} is resolved`,
      text: `The marketplace operator has ${outcome} your deal with ${dealer} at ${figure}.`,
    };
  }
  const ended = (what: string) => ({
    subject: `${car} ${what}`,
    text: `The ${car} ${what}, so your ${kind} to ${dealer} has ended. You owe nothing.`,
  });
  const declined = {
    subject: `Your ${kind} on ${car} was declined`,
    text: `${dealer} has declined your ${kind}. You owe nothing.`,
  };
  const news: Partial<Record<HistoryEntry['move'], News>> = {
    counter: {
      subject: `Counter-offer on ${car}`,
      text: `${dealer} proposes ${figure}. You have ${moveHours} hours to accept, counter or reject it.`,
    },
    accept: {
      subject: `Your offer on ${car} was accepted`,
      text: `${dealer} has accepted ${figure} and holds the car for you. Arrange payment and collection with them.`,
    },
    reject: declined,
    blocked: declined,
    expire: {
      subject: `The offer on ${car} has expired`,
      text: `The figure of ${figure} had no answer within ${moveHours} hours. You owe nothing.`,
    },
    close: {
      subject: `Your purchase of ${car} is complete`,
      text: `${dealer} has closed the deal at ${figure}. If something is wrong, you can dispute it within ${disputeDays} days.`,
    },
    cancel: {
      subject: `The deal on ${car} was cancelled`,
      text: `${dealer} has cancelled the deal at ${figure}, and no longer holds the car for you.`,
    },
    dispute: {
      subject: `The deal on ${car} is disputed`,
      text: `${dealer} has asked the marketplace operator to look at the deal. You will hear of the decision.`,
    },
    invite: {
      subject: `${car} is for sale again`,
      text: `The car is back on sale, and ${dealer} invites you to make a new offer.`,
    },
    voided: {
      subject: `The sale of ${car} was cancelled`,
      text: `${dealer} says that the sale at ${figure} fell through, and has put the car back on sale. ${offer.status === 'conflict' ? 'The dispute stays open, and you will hear of the decision.' : 'If that is wrong, write to them.'}`,
    },
    boughtBack: {
      subject: `${car} was bought back`,
      text: `${dealer} says that they have bought the car back, and has put it on sale again. Your purchase at ${figure} stays on record.`,
    },
    outbid: ended('has been promised to another buyer'),
    moved: ended('has moved to another dealership'),
    sold: ended('has been sold'),
    deleted: ended('is no longer for sale'),
  };
  return news[move] ?? null;
}

export function reminderOf(offer: OfferRecord): News {
  const { car, dealer, figure } = wordsFor(offer);
  return {
    subject: `The counter-offer on ${car} expires soon`,
    text: `${dealer} is waiting for your answer to ${figure}. It expires within ${reminderHoursBefore} hours.`,
  };
}
