import { allowedMoves, type Offer } from '@forecourt/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { hasStatus } from '../../shared/api/api-error';
import { refresh } from '../../shared/api/query-client';
import { validateCounter, highAmountWarning } from '../../shared/offer/amount-checks';
import { api, type MoveTerms } from '../api';
import { Field } from '../forms/Field';
import { Form } from '../forms/Form';
import { parseAmount } from './amount';
import { AmountField } from './AmountField';
import type { MovePrompt } from './move-prompts';

interface Props {
  prompt: MovePrompt;
  offer: Offer;
  /** With the server's reason, if the offer has moved on meanwhile. */
  onClose: (serverError?: string) => void;
}

function read(
  { asksFor }: MovePrompt,
  offer: Offer,
  text: string,
): MoveTerms & { problem?: string } {
  if (asksFor === 'amount') {
    const { amount, problem } = parseAmount(text);
    return { amount, problem: amount ? validateCounter(amount, offer, 'buyer') : problem };
  }
  if (asksFor !== 'reason') return {};
  return text.trim() ? { reason: text } : { problem: 'Say what is wrong with the deal.' };
}

export function MoveForm({ prompt, offer: shown, onClose }: Props) {
  const queryClient = useQueryClient();
  // As the buyer saw it, so the server refuses the move if it has since changed.
  const [offer, setOffer] = useState(shown);
  const [text, setText] = useState('');
  const [showProblem, setShowProblem] = useState(false);
  const { problem, ...terms } = read(prompt, offer, text);
  const [askedAbout, setAskedAbout] = useState<number>();
  const question = highAmountWarning(terms.amount, offer);
  const isAsking = question !== null && askedAbout === terms.amount;

  const request = useMutation({
    mutationFn: () => api.move(offer, prompt.move, terms),
    async onSettled(_moved, error) {
      if (error && !hasStatus(error, 409)) return;
      await refresh(queryClient, 'offers');
      const fresh = queryClient.getQueryData<Offer>(['offers', offer.id]);
      // Only typed text is worth a second try. An accept must start again from the new figure.
      const mayRetry =
        error && prompt.asksFor && fresh && allowedMoves(fresh, 'buyer').includes(prompt.move);
      if (mayRetry) setOffer(fresh);
      else onClose(error?.message);
    },
  });

  function submit() {
    setShowProblem(true);
    if (problem) return;
    if (question && !isAsking) setAskedAbout(terms.amount);
    else request.mutate();
  }

  const input = {
    autoFocus: true,
    value: text,
    problem: showProblem && problem,
    onChange: setText,
  };
  return (
    <>
      <Form
        submitLabel={isAsking ? 'Yes, send this amount' : prompt.submitLabel}
        request={request}
        onSubmit={submit}
      >
        <p className="muted">{prompt.consequence(offer)}</p>
        {prompt.asksFor === 'amount' && <AmountField {...input} currency={offer.currency} />}
        {prompt.asksFor === 'reason' && <Field {...input} isLong label="What went wrong?" />}
        {isAsking && <p role="alert">{question}</p>}
      </Form>
      <button type="button" className="link" disabled={request.isPending} onClick={() => onClose()}>
        Go back
      </button>
    </>
  );
}
