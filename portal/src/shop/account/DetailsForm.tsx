import { LIMITS, TEXTS } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { fieldErrorsOf } from '../../shared/api/api-error';
import { api, type BuyerDetails } from '../api';
import { Field } from '../forms/Field';
import { Form } from '../forms/Form';

interface Props {
  saved: BuyerDetails;
  submitLabel: string;
  autoFocus?: boolean;
  /** Shown from a save until the next edit. */
  savedNote?: string;
  onSaved?: () => void;
}

/** Saves the name and the phone number that dealers see. */
export function DetailsForm({ saved, submitLabel, autoFocus, savedNote, onSaved }: Props) {
  const [edits, setEdits] = useState<Partial<BuyerDetails>>({});
  const [showProblems, setShowProblems] = useState(false);
  const save = useMutation({
    mutationFn: api.saveAccount,
    onSuccess() {
      setEdits({});
      onSaved?.();
    },
  });
  const details = { ...saved, ...edits };
  const lacksName = !details.fullName.trim();
  const serverErrors = fieldErrorsOf(save.error);
  const problems: Partial<BuyerDetails> = {
    fullName: lacksName ? TEXTS.validation.fullNameRequired : serverErrors.fullName,
    phoneNumber: serverErrors.phoneNumber,
  };

  const bind = (name: keyof BuyerDetails) => ({
    value: details[name],
    maxLength: LIMITS.shortText,
    readOnly: save.isPending,
    problem: showProblems && problems[name],
    onChange(value: string) {
      setEdits({ ...edits, [name]: value });
      save.reset();
    },
  });

  function submit() {
    setShowProblems(true);
    if (!lacksName) save.mutate(details);
  }

  return (
    <Form
      submitLabel={submitLabel}
      request={save}
      isErrorShown={Boolean(serverErrors.fullName ?? serverErrors.phoneNumber)}
      onSubmit={submit}
    >
      <Field label="Full name" autoComplete="name" autoFocus={autoFocus} {...bind('fullName')} />
      <Field label="Phone (optional)" type="tel" autoComplete="tel" {...bind('phoneNumber')} />
      {save.isSuccess && savedNote && (
        <p className="muted" role="status">
          {savedNote}
        </p>
      )}
    </Form>
  );
}
