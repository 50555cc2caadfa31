import type { Offer } from '@forecourt/contracts';

/** What an offer's status means for its buyer, and what they can do next. */
export function describeStatus({ status, dealershipName }: Offer): string {
  switch (status) {
    case 'active':
      return `Waiting for ${dealershipName} to answer.`;
    case 'accepted':
      return `${dealershipName} accepted and is holding the car for you. Message them to arrange payment and pickup.`;
    case 'rejected':
      return 'This offer was not accepted. If the car is still for sale, you can make another.';
    case 'closed':
      return 'The sale is complete. Enjoy the car!';
  }
}
