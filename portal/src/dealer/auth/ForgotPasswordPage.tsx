import { TEXTS, type VerifiedReset } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { useState } from 'react';
import { useNotify } from 'react-admin';
import { Field } from '../../backoffice/forms/Field';
import { Form, useTouchedForm } from '../../backoffice/forms/Form';
import { FormError } from '../../backoffice/forms/FormError';
import { cooldownLeft } from '../../backoffice/forms/ResendButton';
import { SubmitButton } from '../../backoffice/forms/SubmitButton';
import { Modal } from '../../backoffice/ui/Modal';
import { BackLink } from '../../shared/ui/BackLink';
import { PageTitle } from '../../shared/ui/PageTitle';
import { validateEmail, required } from '../../shared/validation';
import { paths } from '../paths';
import { useDealerProvider } from '../providers/data-provider';
import type { PasswordReset } from '../providers/methods/public';
import { AuthHeading, AuthLayout } from './AuthLayout';
import { CodeStep, DoneStep, PasswordStep } from './ResetSteps';

const texts = TEXTS.forgotPassword;

const TITLES = { code: texts.otpTitle, password: texts.newPasswordTitle, done: texts.changedTitle };

type Step =
  | { name: 'code' }
  | { name: 'password'; verified: VerifiedReset }
  | { name: 'done'; hasDealership: boolean };

const validateAddress = (text: string) =>
  required(TEXTS.validation.required)(text) ?? validateEmail(text);

export default function ForgotPasswordPage() {
  const dataProvider = useDealerProvider();
  const form = useTouchedForm<{ email: string }>({ email: '' });
  const [reset, setReset] = useState<PasswordReset | null>(null);
  const [step, setStep] = useState<Step>({ name: 'code' });
  const [isOpen, setOpen] = useState(false);
  const notify = useNotify();

  async function sendCode(email: string) {
    setReset(await dataProvider.sendResetCode(email));
    setStep({ name: 'code' });
    notify(texts.sent, { type: 'success' });
  }

  async function start(email: string) {
    // Closing the modal by mistake neither spoils the code on its way nor skips the cooldown.
    const canResume =
      reset?.email === email && step.name !== 'done' && cooldownLeft(reset.sentAt) > 0;
    if (!canResume) await sendCode(email);
    setOpen(true);
  }

  function advance(to: Step, message: string) {
    setStep(to);
    notify(message, { type: 'success' });
  }

  return (
    <AuthLayout>
      <PageTitle>{texts.heading}</PageTitle>
      <Box sx={{ mb: 2 }}>
        <BackLink to={paths.home}>{texts.back}</BackLink>
      </Box>
      <AuthHeading title={texts.heading}>{texts.hint}</AuthHeading>
      <Form form={form} onSubmit={({ email }) => start(email.trim())}>
        <Field
          name="email"
          label="Email"
          type="email"
          autoComplete="username"
          validate={validateAddress}
        />
        <SubmitButton size="large" progress={texts.sending}>
          {texts.next}
        </SubmitButton>
        <FormError />
      </Form>
      {isOpen && reset && (
        <Modal title={TITLES[step.name]} onClose={() => setOpen(false)}>
          {step.name === 'code' && (
            <CodeStep
              reset={reset}
              onResend={() => sendCode(reset.email)}
              onDone={(verified) => advance({ name: 'password', verified }, texts.verified)}
            />
          )}
          {step.name === 'password' && (
            <PasswordStep
              reset={reset}
              verified={step.verified}
              onDone={(hasDealership) => advance({ name: 'done', hasDealership }, texts.changed)}
            />
          )}
          {step.name === 'done' && <DoneStep hasDealership={step.hasDealership} />}
        </Modal>
      )}
    </AuthLayout>
  );
}
