import { LIMITS } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { fieldErrorsOf } from '../../shared/api/api-error';
import { validateEmail } from '../../shared/validation';
import { api } from '../api';
import { Field } from '../forms/Field';
import { Form } from '../forms/Form';

interface Props {
  initial?: string;
  onCodeSent: (email: string) => void;
}

export function EmailStep({ initial = '', onCodeSent }: Props) {
  const [typed, setTyped] = useState(initial);
  const [showProblem, setShowProblem] = useState(false);
  const sendCode = useMutation({
    mutationFn: api.sendCode,
    onSuccess: (_answer, email) => onCodeSent(email),
  });
  const problem = validateEmail(typed);
  const serverError = fieldErrorsOf(sendCode.error).email;

  function submit() {
    setShowProblem(true);
    if (!problem) sendCode.mutate(typed.trim());
  }

  return (
    <Form
      submitLabel="Email me a code"
      request={sendCode}
      isErrorShown={Boolean(serverError)}
      onSubmit={submit}
    >
      <Field
        label="Email"
        type="email"
        autoComplete="email"
        autoFocus
        maxLength={LIMITS.shortText}
        value={typed}
        problem={showProblem && (problem ?? serverError)}
        onChange={(text) => {
          setTyped(text);
          if (serverError) sendCode.reset();
        }}
      />
    </Form>
  );
}
