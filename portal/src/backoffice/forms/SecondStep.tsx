import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { hasCode } from '../../shared/api/api-error';
import { Form, useTouchedForm } from './Form';
import { FormError } from './FormError';
import { OtpField, withoutSpaces } from './OtpField';
import { SubmitButton } from './SubmitButton';

const METHODS = {
  app: {
    label: 'Authenticator code',
    hint: 'Enter the six-digit code from your authenticator app.',
    inputMode: 'numeric',
    other: 'Use a recovery code',
  },
  recovery: {
    label: 'Recovery code',
    hint: 'Enter one of the recovery codes that you saved. Each works once.',
    inputMode: 'text',
    other: 'Use the authenticator app',
  },
} as const;

/**
 * Wraps a call that takes a password. When the server asks for a code as well, `secondStep` is the
 * form to show instead, and it repeats the call with that code.
 */
export function useSecondStep<Values extends object>(
  send: (values: Values & { otp?: string }) => Promise<unknown>,
): { submit: (values: Values) => Promise<void>; secondStep: ReactNode } {
  const [held, setHeld] = useState<Values | null>(null);

  async function submit(values: Values) {
    try {
      await send(values);
    } catch (error) {
      if (!hasCode(error, 'otp_required')) throw error;
      setHeld(values);
    }
  }

  const secondStep = held && (
    <SecondStep onSubmit={(otp) => send({ ...held, otp })} onBack={() => setHeld(null)} />
  );
  return { submit, secondStep };
}

function SecondStep(props: { onSubmit: (otp: string) => Promise<unknown>; onBack: () => void }) {
  const form = useTouchedForm<{ otp: string }>({ otp: '' });
  const [isRecovery, setRecovery] = useState(false);
  const { label, hint, inputMode, other } = METHODS[isRecovery ? 'recovery' : 'app'];

  function switchMethod() {
    form.reset();
    setRecovery(!isRecovery);
  }

  return (
    <Form form={form} onSubmit={({ otp }) => props.onSubmit(withoutSpaces(otp))}>
      <p style={{ marginBottom: 12 }}>{hint}</p>
      <OtpField key={label} autoFocus name="otp" label={label} inputMode={inputMode} />
      <SubmitButton size="large">Verify</SubmitButton>
      <FormError />
      <div className="spread">
        <Button onClick={switchMethod}>{other}</Button>
        <Button onClick={props.onBack}>Back</Button>
      </div>
    </Form>
  );
}
