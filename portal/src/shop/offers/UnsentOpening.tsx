import { highAmountQuestion, type Listing, type Offer } from '@forecourt/contracts';
import { hasCode } from '../../shared/api/api-error';
import { Form } from '../forms/Form';
import { isLatestStep, describeOpening, actionForAmount } from './opening';
import './offers.css';
import type { OpeningState } from './useOpening';

const SEND_LABELS = {
  offer: 'Send offer',
  counter: 'Send it as a counteroffer',
  message: 'Send it as a message',
};

interface Props {
  listing: Listing;
  currentOffer: Offer;
  state: OpeningState;
}

/** What a buyer typed before the page knew that they are already talking to the dealer. */
export function UnsentOpening({ listing, currentOffer, state }: Props) {
  const { draft, opening, request, send, discard } = state;
  if (!opening) return null;
  const name = describeOpening(opening, listing);
  if (request.isPending) return <p role="status">Sending your {name}…</p>;
  if (draft.mayHaveArrived && isLatestStep(opening, currentOffer)) return null;

  const { price: askingPrice, currency } = listing;
  const hasAmount = 'amount' in opening;
  const warning =
    hasAmount && !draft.submitted && highAmountQuestion({ ...opening, askingPrice, currency });
  return (
    <>
      <Form
        submitLabel={
          hasAmount ? SEND_LABELS[actionForAmount(opening.amount, currentOffer)] : 'Send question'
        }
        request={request}
        isErrorShown={hasCode(request.error, 'offer_exists')}
        onSubmit={() => send(currentOffer)}
      >
        <p className="opening-notice" role="alert">
          <strong>
            Your {name} {draft.mayHaveArrived ? 'may not have' : 'has not'} been sent.
          </strong>{' '}
          {hasAmount
            ? 'You are already talking to the dealer about this car.'
            : `“${opening.question}”`}{' '}
          {warning}
        </p>
      </Form>
      <button type="button" className="link" onClick={discard}>
        Discard it
      </button>
    </>
  );
}
