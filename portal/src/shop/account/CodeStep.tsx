import { LIMITS, type Buyer } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { hasCode } from '../../shared/api/api-error';
import { ErrorMessage } from '../../shared/ui/ErrorMessage';
import { api } from '../api';
import { Field } from '../forms/Field';
import { Form } from '../forms/Form';

const { digits, minutes } = LIMITS.code;

interface Props {
  email: string;
  submitLabel: string;
  onBack: () => void;
  onVerified: (buyer: Buyer) => void;
}

export function CodeStep({ email, submitLabel, onBack, onVerified }: Props) {
  const [code, setCode] = useState('');
  const [showProblem, setShowProblem] = useState(false);
  const signIn = useMutation({
    mutationFn: () => api.signIn(email, code),
    onSuccess: onVerified,
  });
  const resend = useMutation({
    mutationFn: () => api.sendCode(email),
    onSuccess: () => signIn.reset(),
  });
  const isComplete = code.length === digits;
  const serverError = hasCode(signIn.error, 'wrong_code') && signIn.error.message;
  const problem = isComplete ? serverError : `Type all ${digits} digits of the code.`;

  function submit() {
    setShowProblem(true);
    if (isComplete) signIn.mutate();
  }

  return (
    <>
      <Form
        submitLabel={submitLabel}
        request={signIn}
        isErrorShown={Boolean(serverError)}
        onSubmit={submit}
      >
        <p role="status" className="sign-in-sent">
          We sent {resend.isSuccess ? 'a new' : 'a'} code to <strong>{email}</strong>. It works for{' '}
          {minutes} minutes.
        </p>
        <Field
          label={`${digits}-digit code`}
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus
          value={code}
          problem={showProblem && problem}
          onChange={(text) => {
            setCode(text.replace(/\D/g, '').slice(0, digits));
            if (serverError) signIn.reset();
          }}
        />
      </Form>
      <div className="spread">
        <button className="link" disabled={resend.isPending} onClick={() => resend.mutate()}>
          Send a new code
        </button>
        <button className="link" onClick={onBack}>
          Change my email
        </button>
      </div>
      <ErrorMessage>{resend.error?.message}</ErrorMessage>
    </>
  );
}
