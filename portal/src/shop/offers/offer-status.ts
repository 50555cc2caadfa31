import type { Offer } from '@forecourt/contracts';
import { formatDay } from '../../shared/format';
import { describeStep, figureOf } from '../../shared/offer/offer-words';

const TRY_AGAIN = 'If the car is still for sale, you can make another offer.';

/** What an offer's status means for its buyer, and what they can do next. */
export function describeStatus(offer: Offer): string {
  const { status, action, suspended, disputableUntil, dealershipName: dealer } = offer;
  if (suspended) return 'The car is not listed at the moment. This is on hold until it is back.';
  switch (status) {
    case 'enquiry':
      return `${dealer} has your question. You can make an offer whenever you are ready.`;
    case 'active':
      return action === 'buyer'
        ? `${dealer} proposes ${figureOf(offer)}.`
        : `Waiting for ${dealer} to answer.`;
    case 'accepted':
      return `${dealer} is holding the car for you. Message them to arrange payment and pickup.`;
    case 'conflict':
      return 'The marketplace operator is looking at this deal, and will write to you both.';
    case 'closed':
      return disputableUntil && Date.parse(disputableUntil) > Date.now()
        ? `The sale is complete. If something is wrong, you can dispute it until ${formatDay(disputableUntil)}.`
        : 'The sale is complete. Enjoy the car!';
    case 'rejected':
      return describeRejection(offer);
    case 'expired':
      return `This offer had no answer in time. ${TRY_AGAIN}`;
    case 'withdrawn':
      return `You withdrew. ${TRY_AGAIN}`;
    case 'cancelled':
      return `The deal was cancelled. ${TRY_AGAIN}`;
  }
}

function describeRejection(offer: Offer): string {
  const step = offer.history.at(-1);
  if (step?.move === 'invite')
    return `The car is for sale again, and ${offer.dealershipName} invites you to make a new offer.`;
  if (step?.by === 'system') return `${describeStep(step, offer, 'buyer')}. You owe nothing.`;
  return `This offer was not accepted. ${TRY_AGAIN}`;
}
