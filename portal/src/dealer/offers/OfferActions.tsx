import {
  allowedMoves,
  fromSpecOfferStatus,
  TEXTS,
  type Offer,
  type OfferMove,
} from '@forecourt/contracts';
import { Button, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useNotify } from 'react-admin';
import { useActions } from '../data/data-provider';
import { Modal } from '../ui/Modal';
import { MOVE_BUTTONS } from './moves';
import { useRefreshDeals } from './useRefreshDeals';

/** Holds the offer as the dealer saw it, so the server refuses the move if it has since changed. */
interface Decision {
  offer: Offer;
  move: OfferMove;
}

export function OfferActions({ offer }: { offer: Offer }) {
  const actions = useActions();
  const notify = useNotify();
  const refreshDeals = useRefreshDeals();
  const [unconfirmed, setUnconfirmed] = useState<Decision | null>(null);

  const decide = useMutation({
    mutationFn: (decision: Decision) => actions.moveOffer(decision.offer, decision.move),
    onSuccess: ({ status }) =>
      notify(TEXTS.offers.moved(fromSpecOfferStatus(status)), { type: 'success' }),
    onError: (error) => notify(error.message, { type: 'error' }),
    async onSettled() {
      setUnconfirmed(null);
      await refreshDeals();
    },
  });

  const moves = allowedMoves(offer, 'business');
  const question = unconfirmed && MOVE_BUTTONS[unconfirmed.move].confirm?.(unconfirmed.offer);
  const cancel = () => setUnconfirmed(null);

  return (
    <Stack direction="row" sx={{ gap: 1, '&:empty': { display: 'none' } }}>
      {moves.map((move) => {
        const { label, variant, confirm } = MOVE_BUTTONS[move];
        const start = confirm ? setUnconfirmed : decide.mutate;
        return (
          <Button
            key={move}
            variant={variant}
            disabled={decide.isPending}
            onClick={() => start({ offer, move })}
          >
            {label}
          </Button>
        );
      })}
      {question && (
        <Modal title={question.title} onClose={cancel}>
          <p>{question.consequence} This cannot be undone.</p>
          <Stack direction="row" sx={{ justifyContent: 'flex-end', gap: 1 }}>
            <Button variant="outlined" onClick={cancel}>
              Cancel
            </Button>
            <Button
              variant="contained"
              loading={decide.isPending}
              onClick={() => decide.mutate(unconfirmed)}
            >
              {question.label}
            </Button>
          </Stack>
        </Modal>
      )}
    </Stack>
  );
}
