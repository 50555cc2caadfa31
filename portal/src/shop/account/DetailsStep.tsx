import { LIMITS, TEXTS } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { emailProblem } from '../../shared/validation';
import { api, type BuyerDetails } from '../api';
import { Field } from '../forms/Field';
import { Form } from '../forms/Form';

const BLANK: BuyerDetails = { email: '', fullName: '', phoneNumber: '' };

interface Props {
  initial?: BuyerDetails;
  onCodeSent: (details: BuyerDetails) => void;
}

export function DetailsStep({ initial = BLANK, onCodeSent }: Props) {
  const [typed, setTyped] = useState(initial);
  const [showProblems, setShowProblems] = useState(false);
  const sendCode = useMutation({
    mutationFn: (details: BuyerDetails) => api.sendCode(details.email),
    onSuccess: (_answer, details) => onCodeSent(details),
  });

  const details = {
    email: typed.email.trim(),
    fullName: typed.fullName.trim(),
    phoneNumber: typed.phoneNumber.trim(),
  };
  const problems: Partial<BuyerDetails> = {
    email: emailProblem(details.email),
    fullName: details.fullName ? undefined : TEXTS.validation.fullNameRequired,
  };

  const bind = (name: keyof BuyerDetails) => ({
    value: typed[name],
    maxLength: LIMITS.shortText,
    problem: showProblems && problems[name],
    onChange: (value: string) => setTyped({ ...typed, [name]: value }),
  });

  function submit() {
    setShowProblems(true);
    if (!Object.values(problems).some(Boolean)) sendCode.mutate(details);
  }

  return (
    <Form submitLabel="Email me a code" request={sendCode} onSubmit={submit}>
      <Field label="Full name" autoComplete="name" autoFocus {...bind('fullName')} />
      <Field label="Email" type="email" autoComplete="email" {...bind('email')} />
      <Field label="Phone (optional)" type="tel" autoComplete="tel" {...bind('phoneNumber')} />
    </Form>
  );
}
