import { allowedMoves, type Offer, type OfferMove, type Vehicle } from '@forecourt/contracts';
import { Button, Stack } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useGetOne, useNotify } from 'react-admin';
import { FormModal } from '../../backoffice/FormModal';
import { hasStatus } from '../../shared/api/api-error';
import { refresh } from '../../shared/api/query-client';
import { useNow } from '../../shared/ui/useNow';
import { useActions } from '../data/data-provider';
import { BLANK_MOVE, type MoveValues } from './move-fields';
import { MOVE_BUTTONS, type MoveButton } from './moves';
import { useRefreshDeals } from './useRefreshDeals';

/** Holds the offer as the dealer saw it, so the server refuses the move if it has since changed. */
interface Decision {
  offer: Offer;
  button: MoveButton;
}

export function OfferActions({ offer, only }: { offer: Offer; only?: OfferMove[] }) {
  const actions = useActions();
  const queryClient = useQueryClient();
  const notify = useNotify();
  const refreshDeals = useRefreshDeals();
  const moves = useMoves(offer).filter((move) => only?.includes(move) ?? true);
  const [unconfirmed, setUnconfirmed] = useState<Decision | null>(null);
  const complain = ({ message }: Error) => notify(message, { type: 'error' });

  async function decide({ offer: seen, button }: Decision, values: MoveValues) {
    try {
      await button.send(actions, seen, values);
      notify(button.done, { type: 'success' });
    } catch (error) {
      // What was typed is worth keeping, unless the offer has moved on.
      if (!hasStatus(error, 409)) throw error;
      complain(error as Error);
    }
    setUnconfirmed(null);
    await Promise.all([refreshDeals(), refresh(queryClient, 'inbox')]);
  }

  const atOnce = useMutation({
    mutationFn: (decision: Decision) => decide(decision, BLANK_MOVE),
    onError: complain,
  });
  const question = unconfirmed?.button.question?.(unconfirmed.offer);

  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
      {[...MOVE_BUTTONS]
        .filter(([move]) => moves.includes(move))
        .map(([move, button]) => (
          <Button
            key={move}
            variant={button.variant}
            disabled={atOnce.isPending}
            onClick={() => (button.question ? setUnconfirmed : atOnce.mutate)({ offer, button })}
          >
            {button.label}
          </Button>
        ))}
      {unconfirmed && question && (
        <FormModal<MoveValues>
          {...question}
          defaults={BLANK_MOVE}
          onSubmit={(values) => decide(unconfirmed, values)}
          onClose={() => setUnconfirmed(null)}
        />
      )}
    </Stack>
  );
}

/** The table cannot know whether an outbid buyer's car is for sale again. */
function useMoves(offer: Offer) {
  const moves = allowedMoves(offer, 'business', useNow());
  const { data: car } = useGetOne<Vehicle>(
    'vehicles',
    { id: offer.vehicleId },
    { enabled: moves.includes('invite'), onError: () => undefined },
  );
  return moves.filter((move) => move !== 'invite' || car?.hiddenBecause === null);
}
