import { LIMITS } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, type BuyerDetails } from '../api';
import { Field } from '../forms/Field';
import { Form } from '../forms/Form';

const { digits, minutes } = LIMITS.code;

interface Props {
  details: BuyerDetails;
  submitLabel: string;
  onBack: () => void;
  onSignedIn: () => void;
}

export function CodeStep({ details, submitLabel, onBack, onSignedIn }: Props) {
  const [code, setCode] = useState('');
  const [showProblem, setShowProblem] = useState(false);
  const signIn = useMutation({
    mutationFn: () => api.signIn(details, code),
    onSuccess: onSignedIn,
  });
  const resend = useMutation({
    mutationFn: () => api.sendCode(details.email),
    onSuccess: () => signIn.reset(),
  });
  const isComplete = code.length === digits;

  function submit() {
    setShowProblem(true);
    if (isComplete) signIn.mutate();
  }

  return (
    <>
      <Form submitLabel={submitLabel} request={signIn} onSubmit={submit}>
        <p role="status" className="sign-in-sent">
          We sent {resend.isSuccess ? 'a new' : 'a'} code to <strong>{details.email}</strong>. It
          works for {minutes} minutes.
        </p>
        <Field
          label={`${digits}-digit code`}
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus
          value={code}
          problem={showProblem && !isComplete && `Type all ${digits} digits of the code.`}
          onChange={(text) => setCode(text.replace(/\D/g, '').slice(0, digits))}
        />
      </Form>
      <div className="spread">
        <button className="link" disabled={resend.isPending} onClick={() => resend.mutate()}>
          Send a new code
        </button>
        <button className="link" onClick={onBack}>
          Change my details
        </button>
      </div>
      {resend.error && (
        <p className="error-text" role="alert">
          {resend.error.message}
        </p>
      )}
    </>
  );
}
