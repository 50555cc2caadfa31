import { shopPaths, allowedMoves, type Offer } from '@forecourt/contracts';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useNow } from '../../shared/ui/useNow';
import { MOVE_PROMPTS, type MovePrompt } from './move-prompts';
import { MoveForm } from './MoveForm';
import './offers.css';

export function BuyerMoves({ offer }: { offer: Offer }) {
  const moves = allowedMoves(offer, 'buyer', useNow());
  const [chosen, setChosen] = useState<MovePrompt | null>(null);
  const [refusal, setRefusal] = useState<string>();

  if (chosen) {
    const close = (why?: string) => {
      setChosen(null);
      setRefusal(why);
    };
    return <MoveForm prompt={chosen} offer={offer} onClose={close} />;
  }

  // Where both would end the negotiation, one button is enough.
  const prompts = MOVE_PROMPTS.filter(
    ({ move }) => moves.includes(move) && !(move === 'withdraw' && moves.includes('reject')),
  );
  const isOver = prompts.length === 0 && !['conflict', 'closed'].includes(offer.status);
  return (
    <>
      {refusal && (
        <p className="error-text" role="alert">
          {refusal}
        </p>
      )}
      <div className="offer-moves">
        {prompts.map((prompt) => (
          <button
            key={prompt.move}
            type="button"
            className={prompt.isMain ? 'button' : 'button secondary'}
            onClick={() => setChosen(prompt)}
          >
            {prompt.label}
          </button>
        ))}
        {isOver && (
          <Link className="button secondary" to={shopPaths.car(offer.vehicleId)}>
            See the car
          </Link>
        )}
      </div>
    </>
  );
}
