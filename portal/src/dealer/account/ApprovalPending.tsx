import { TEXTS } from '@forecourt/contracts';
import { Alert, AlertTitle } from '@mui/material';
import { useNotify } from 'react-admin';
import { PageTitle } from '../../shared/ui/PageTitle';
import { required } from '../../shared/validation';
import { Field } from '../forms/Field';
import { Form, useTouchedForm } from '../forms/Form';
import { FormError } from '../forms/FormError';
import { SubmitButton } from '../forms/SubmitButton';
import { ConfirmationNotice } from '../settings/profile/ConfirmationNotice';
import { saveApplication } from './actions';
import { useCan, useCurrentUser } from './current-user';
import { GatePage } from './GatePage';
import { updateUser } from './session';

export default function ApprovalPending() {
  return (
    <GatePage gate="approval">
      <PageTitle>Approval pending</PageTitle>
      <h1>{TEXTS.approvalPending.heading}</h1>
      <p className="muted">{TEXTS.approvalPending.text}</p>
      <Application />
    </GatePage>
  );
}

function Application() {
  const { verificationStatus, verificationReason } = useCurrentUser();
  const isRejected = verificationStatus === 'rejected';
  const canApply = useCan('details');
  return (
    <>
      {isRejected && (
        <Alert severity="error">
          <AlertTitle>Your application was not approved</AlertTitle>
          {verificationReason && <p>{verificationReason}</p>}
          <p>
            {canApply
              ? 'Correct your licence number here, or your details in Settings, and apply again.'
              : 'An owner or a manager of the dealership can apply again.'}
          </p>
        </Alert>
      )}
      <ConfirmationNotice />
      {canApply && <LicenceForm isRejected={isRejected} />}
    </>
  );
}

function LicenceForm({ isRejected }: { isRejected: boolean }) {
  const { licenceNumber } = useCurrentUser();
  const form = useTouchedForm<{ licenceNumber: string }>({ licenceNumber: licenceNumber ?? '' });
  const notify = useNotify();

  async function save(values: { licenceNumber: string }) {
    updateUser(await saveApplication(values.licenceNumber));
    const message = isRejected ? 'Your application was sent again.' : 'Licence number saved.';
    notify(message, { type: 'success' });
  }

  return (
    <Form form={form} onSubmit={save}>
      <Field
        name="licenceNumber"
        label="Dealer licence number"
        helperText={
          licenceNumber
            ? 'The operator has this number.'
            : 'It helps the operator to confirm your dealership.'
        }
        validate={isRejected ? undefined : required('Enter your dealer licence number.')}
        sx={{ mt: 1 }}
      />
      <SubmitButton sx={{ justifySelf: 'start' }}>
        {isRejected ? 'Apply again' : 'Save licence number'}
      </SubmitButton>
      <FormError />
    </Form>
  );
}
