import type { Offer, OfferMove } from '@forecourt/contracts';
import { formatMoney } from '../../shared/format';

interface MoveButton {
  label: string;
  variant: 'contained' | 'outlined';
  /** For a move that decides the car's fate. */
  confirm?: (offer: Offer) => { title: string; consequence: string; label: string };
}

/** How each move looks. Which ones an offer gets is decided by `allowedMoves`. */
export const MOVE_BUTTONS: Record<OfferMove, MoveButton> = {
  accept: {
    label: 'Accept',
    variant: 'contained',
    confirm: (offer) => ({
      title: `Accept ${formatMoney(offer)}?`,
      consequence: `The ${offer.vehicle.title} will be held for ${offer.buyer.fullName}, and every other offer on it will be rejected.`,
      label: 'Accept offer',
    }),
  },
  reject: { label: 'Reject', variant: 'outlined' },
  close: {
    label: 'Close sale',
    variant: 'contained',
    confirm: (offer) => ({
      title: `Close the sale at ${formatMoney(offer)}?`,
      consequence: `The ${offer.vehicle.title} will be marked as sold to ${offer.buyer.fullName}. Do this once you have been paid.`,
      label: 'Mark as sold',
    }),
  },
};
