import type { Listing } from '@forecourt/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { hasStatus } from '../../shared/api/api-error';
import { useSession } from '../../shared/api/session-store';
import { formatMoney } from '../../shared/format';
import { shopPaths } from '../../shared/shop-paths';
import { SignIn } from '../account/SignIn';
import { api, session } from '../api';
import { Field } from '../forms/Field';
import { Form } from '../forms/Form';
import { useDraft } from '../forms/useDraft';
import { parseAmount } from './amount';

export function OfferForm({ listing }: { listing: Listing }) {
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const isSignedIn = useSession(session) !== null;
  const [draft, setDraft] = useDraft<{ text: string; submitted: boolean }>(`offer.${listing.id}`);
  const [showProblem, setShowProblem] = useState(false);
  const text = draft?.text ?? '';
  const { amount, problem } = parseAmount(text);

  const makeOffer = useMutation({
    mutationFn: (offered: number) => api.makeOffer({ vehicleId: listing.id, amount: offered }),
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
    if (amount === undefined) return;
    setDraft({ text, submitted: true });
    if (isSignedIn) makeOffer.mutate(amount);
  }

  if (!isSignedIn && draft?.submitted && amount !== undefined) {
    return (
      <>
        <div>
          <h2>Sign in to send your {formatMoney({ amount, currency: listing.currency })} offer</h2>
          <button className="link" onClick={() => setDraft({ text, submitted: false })}>
            Change the amount
          </button>
        </div>
        <SignIn submitLabel="Sign in and send offer" onSignedIn={() => makeOffer.mutate(amount)} />
      </>
    );
  }
  return (
    <Form submitLabel="Make an offer" request={makeOffer} onSubmit={submit}>
      <Field
        label={`Your offer (${listing.currency})`}
        inputMode="decimal"
        autoComplete="off"
        value={text}
        problem={showProblem && problem}
        onChange={(typed) => setDraft({ text: typed, submitted: false })}
      />
    </Form>
  );
}
