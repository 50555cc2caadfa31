import type { Offer } from '@forecourt/contracts';
import { describeStep, type Reader } from './offer-labels';
import './offer.css';

/** The reason for an open dispute, or the operator's note while that is the latest word. */
export function DisputeNote({ offer, reader }: { offer: Offer; reader: Reader }) {
  const step =
    offer.status === 'conflict'
      ? offer.history.findLast(({ move }) => move === 'dispute')
      : offer.history.at(-1);
  if (!step || (step.move !== 'dispute' && step.by !== 'operator')) return null;
  return (
    <div className="dispute-note" data-open={step.move === 'dispute'}>
      <strong>{describeStep(step, offer, reader)}</strong>
      <p>{step.note}</p>
    </div>
  );
}
