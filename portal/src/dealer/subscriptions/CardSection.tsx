import type { SavedCard } from '@forecourt/contracts';
import { describeCard } from '../../backoffice/billing/words';
import { Section } from '../../backoffice/Section';
import { changeCard } from './actions';
import { CheckoutButton } from './CheckoutButton';

export function CardSection({ card, isOwing }: { card: SavedCard | null; isOwing: boolean }) {
  const saved = card ? `${describeCard(card)}.` : 'None is saved.';
  return (
    <Section
      title="Card"
      about={isOwing ? `${saved} A new card is charged at once for what is open.` : saved}
      action={
        <CheckoutButton begin={changeCard} variant={isOwing ? 'contained' : 'outlined'}>
          {card ? 'Change card' : 'Add a card'}
        </CheckoutButton>
      }
    />
  );
}
