import { allowedMoves, type Offer, type OfferMove, type Vehicle } from '@forecourt/contracts';
import { Button, Stack } from '@mui/material';
import { useGetOne } from 'react-admin';
import { useNow } from '../../shared/ui/useNow';
import { MOVE_BUTTONS } from './moves';
import { useDecision, type Deciding } from './useDecision';

export function OfferActions({ offer }: { offer: Offer }) {
  const deciding = useDecision();
  return (
    <>
      <MoveButtons offer={offer} deciding={deciding} />
      {deciding.dialog}
    </>
  );
}

interface Props {
  offer: Offer;
  deciding: Deciding;
  only?: OfferMove[];
}

export function MoveButtons({ offer, deciding, only }: Props) {
  const moves = useMoves(offer).filter((move) => only?.includes(move) ?? true);
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
      {[...MOVE_BUTTONS]
        .filter(([move]) => moves.includes(move))
        .map(([move, button]) => (
          <Button
            key={move}
            variant={button.variant}
            disabled={deciding.isSending}
            onClick={() => deciding.begin({ offer, move, button })}
          >
            {button.label}
          </Button>
        ))}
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
  const mayInvite = car?.hiddenBecause === null && !offer.isBuyerErased;
  return moves.filter((move) => move !== 'invite' || mayInvite);
}
