import { TEXTS } from '@forecourt/contracts';
import { Alert } from '@mui/material';
import { useCanAccess, useNotify } from 'react-admin';
import { Field } from '../../backoffice/forms/Field';
import { Form, useTouchedForm } from '../../backoffice/forms/Form';
import { FormError } from '../../backoffice/forms/FormError';
import { SubmitButton } from '../../backoffice/forms/SubmitButton';
import { PageTitle } from '../../shared/ui/PageTitle';
import { required } from '../../shared/validation';
import { useDealerProvider } from '../providers/data-provider';
import { useCurrentUser } from '../session/current-user';
import { updateUser } from '../session/session';
import { ConfirmationNotice } from './ConfirmationNotice';
import { GatePage } from './GatePage';
import { RemoveDealershipButton } from './RemoveDealershipButton';

export default function ApprovalPending() {
  return (
    <GatePage gate="approval">
      <Application />
    </GatePage>
  );
}

function Application() {
  const isRejected = useCurrentUser().verificationStatus === 'rejected';
  const { canAccess: canApply = false } = useCanAccess({ resource: 'dealerships', action: 'edit' });
  return (
    <>
      {isRejected ? <Rejected canApply={canApply} /> : <Waiting />}
      <ConfirmationNotice />
      {canApply && <LicenseForm isRejected={isRejected} />}
      <RemoveDealershipButton />
    </>
  );
}

function Waiting() {
  return (
    <>
      <PageTitle>Approval pending</PageTitle>
      <h1>{TEXTS.approvalPending.heading}</h1>
      <p className="muted">{TEXTS.approvalPending.text}</p>
    </>
  );
}

function Rejected({ canApply }: { canApply: boolean }) {
  const { verificationReason } = useCurrentUser();
  return (
    <>
      <PageTitle>Application not approved</PageTitle>
      <h1>Your application was not approved</h1>
      <Alert severity="error">
        {verificationReason ?? 'The marketplace’s operator gave no reason.'}
      </Alert>
      <p className="muted">
        {canApply
          ? 'Correct your licence number here, or your details in Settings, and apply again.'
          : 'An owner or a manager of the dealership can apply again.'}
      </p>
    </>
  );
}

function LicenseForm({ isRejected }: { isRejected: boolean }) {
  const dataProvider = useDealerProvider();
  const { licenceNumber } = useCurrentUser();
  const form = useTouchedForm<{ licenceNumber: string }>({ licenceNumber: licenceNumber ?? '' });
  const notify = useNotify();

  async function save(values: { licenceNumber: string }) {
    updateUser(await dataProvider.saveApplication(values.licenceNumber));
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
