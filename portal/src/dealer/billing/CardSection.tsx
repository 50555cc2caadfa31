import type { Wallet } from '@forecourt/contracts';
import { describeCard } from '../../backoffice/billing/labels';
import { Section } from '../../backoffice/ui/Section';
import { formatMoney } from '../../shared/format';
import { useDealerProvider } from '../providers/data-provider';
import { CheckoutButton } from './CheckoutButton';

interface Props {
  billing: Pick<Wallet, 'paymentMethod' | 'totalPayable' | 'currency'>;
}

export function CardSection({ billing: { paymentMethod: card, totalPayable, currency } }: Props) {
  const dataProvider = useDealerProvider();
  const isOwing = totalPayable > 0;
  const sentences = [
    card ? `${describeCard(card)}.` : 'None is saved.',
    card?.hasFailed && 'Its last charge failed, and it is still the card that we will try next.',
    isOwing &&
      `A new card is charged at once for the ${formatMoney({ amount: totalPayable, currency })} that is open.`,
  ];
  return (
    <Section
      title="Card"
      about={sentences.filter(Boolean).join(' ')}
      action={
        <CheckoutButton
          begin={dataProvider.changeCard}
          variant={isOwing || card?.hasFailed ? 'contained' : 'outlined'}
        >
          {card ? 'Change card' : 'Add a card'}
        </CheckoutButton>
      }
    />
  );
}
