import { allowedMoves, type Offer, type OfferMove } from '@forecourt/contracts';
import { Button, Stack } from '@mui/material';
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
  const moves = allowedMoves(offer, 'business', useNow()).filter(
    (move) => (only?.includes(move) ?? true) && !(move === 'invite' && offer.isBuyerErased),
  );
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
