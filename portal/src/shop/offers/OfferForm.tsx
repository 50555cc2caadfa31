import { shopPaths, type Listing } from '@forecourt/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { hasStatus } from '../../shared/api/api-error';
import { useSession } from '../../shared/api/session-store';
import { formatMoney } from '../../shared/format';
import { SignIn } from '../account/SignIn';
import { api, session, type Opening } from '../api';
import { Field } from '../forms/Field';
import { Form } from '../forms/Form';
import { useDraft } from '../forms/useDraft';
import { parseAmount } from './amount';
import { AmountField } from './AmountField';
import './offers.css';

interface Draft {
  /** The amount, as typed. */
  text: string;
  question?: string;
  submitted: boolean;
  isQuestion?: boolean;
}

function read({ text, question = '', isQuestion }: Draft): { opening?: Opening; problem?: string } {
  if (isQuestion)
    return question.trim() ? { opening: { question } } : { problem: 'Type your question.' };
  const { amount, problem } = parseAmount(text);
  return amount === undefined ? { problem } : { opening: { amount } };
}

/** Opens a negotiation, with an amount or with a question. */
export function OfferForm({ listing: { id, currency } }: { listing: Listing }) {
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const isSignedIn = useSession(session) !== null;
  const [saved, setDraft] = useDraft<Draft>(`offer.${id}`);
  const [showProblem, setShowProblem] = useState(false);
  const draft = saved ?? { text: '', submitted: false };
  const { text, question = '', isQuestion } = draft;
  const { opening, problem } = read(draft);
  const edit = (changes: Partial<Draft>) => setDraft({ ...draft, submitted: false, ...changes });

  const request = useMutation({
    mutationFn: (sent: Opening) => api.open(id, sent),
    async onSuccess(offer) {
      await navigate(shopPaths.offer(offer.id));
      setDraft(null);
    },
    async onError(error) {
      // The car has gone or there is an offer already. Either way the page should now say so.
      if (hasStatus(error, 404, 409)) await queryClient.invalidateQueries();
    },
  });

  function submit() {
    setShowProblem(true);
    if (!opening) return;
    edit({ submitted: true });
    if (isSignedIn) request.mutate(opening);
  }

  function switchKind() {
    setShowProblem(false);
    request.reset();
    edit({ isQuestion: !isQuestion });
  }

  if (!isSignedIn && draft.submitted && opening) {
    const what =
      'amount' in opening ? `${formatMoney({ ...opening, currency })} offer` : 'question';
    return (
      <>
        <div>
          <h2>Sign in to send your {what}</h2>
          <button className="link" onClick={() => edit({})}>
            Change the {isQuestion ? 'question' : 'amount'}
          </button>
        </div>
        <SignIn
          submitLabel={`Sign in and send ${isQuestion ? 'question' : 'offer'}`}
          onSignedIn={() => request.mutate(opening)}
        />
      </>
    );
  }
  const input = {
    value: isQuestion ? question : text,
    problem: showProblem && problem,
    onChange: (typed: string) => edit(isQuestion ? { question: typed } : { text: typed }),
  };
  return (
    <>
      <Form
        submitLabel={isQuestion ? 'Send question' : 'Make an offer'}
        request={request}
        onSubmit={submit}
      >
        {isQuestion ? (
          <Field {...input} isLong autoFocus label="Your question" />
        ) : (
          <AmountField {...input} currency={currency} />
        )}
      </Form>
      <button type="button" className="link" onClick={switchKind}>
        {isQuestion ? 'Name a price instead' : 'Ask a question first'}
      </button>
    </>
  );
}
