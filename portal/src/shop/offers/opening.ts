// What a buyer opens a negotiation with: an amount or a question.
import {
  LIMITS,
  allowedMoves,
  formatNumber,
  type Listing,
  type Offer,
  type OfferStatus,
} from '@forecourt/contracts';
import { formatMoney } from '../../shared/format';
import type { Opening } from '../api';
import { parseAmount } from './amount';

export interface OpeningDraft {
  /** The amount, as typed. */
  text: string;
  question?: string;
  isQuestion?: boolean;
  /** The buyer has pressed Send, and has answered any question about the amount. */
  submitted: boolean;
  /** Keeps a question that goes as a message from being stored twice. */
  clientId?: string;
  /** A request went out and its answer has not come. */
  mayHaveArrived?: boolean;
}

export function readOpening(draft: OpeningDraft): { opening?: Opening; problem?: string } {
  if (!draft.isQuestion) {
    const { amount, problem } = parseAmount(draft.text);
    return amount === undefined ? { problem } : { opening: { amount } };
  }
  const question = draft.question?.trim() ?? '';
  if (!question) return { problem: 'Type your question.' };
  if (question.length <= LIMITS.message) return { opening: { question } };
  return { problem: `A question holds ${formatNumber(LIMITS.message)} characters. Shorten it.` };
}

/** Completes "your …". */
export function describeOpening(opening: Opening, { currency }: Pick<Listing, 'currency'>): string {
  return 'amount' in opening ? `${formatMoney({ ...opening, currency })} offer` : 'question';
}

/** A closed deal is history once its vehicle has been relisted. */
const CURRENT_STATUSES: Record<Listing['sellingStatus'], OfferStatus[]> = {
  available: ['enquiry', 'active', 'accepted'],
  pending: ['enquiry', 'accepted', 'conflict'],
  sold: ['closed', 'conflict'],
};

export function findCurrentOffer(offers: Offer[], { sellingStatus }: Listing): Offer | undefined {
  return offers.find(({ status }) => CURRENT_STATUSES[sellingStatus].includes(status));
}

/** Whether the buyer's latest step on the offer says what the opening says. */
export function isLatestStep(opening: Opening, { history }: Offer): boolean {
  const step = history.findLast(({ by }) => by === 'buyer');
  return 'amount' in opening ? step?.amount === opening.amount : step?.note === opening.question;
}

/** How an amount can reach a dealer with whom the buyer is already talking. */
export function actionForAmount(amount: number, offer: Offer): 'offer' | 'counter' | 'message' {
  const moves = allowedMoves(offer, 'buyer');
  if (moves.includes('offer')) return 'offer';
  return moves.includes('counter') && amount < (offer.amount ?? 0) ? 'counter' : 'message';
}
