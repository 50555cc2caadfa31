import type { InvitationPreview } from '@forecourt/contracts';
import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { Form, useTouchedForm } from '../../backoffice/forms/Form';
import { FormError } from '../../backoffice/forms/FormError';
import {
  BLANK_PASSWORDS,
  NewPasswordFields,
  type NewPassword,
} from '../../backoffice/forms/NewPasswordFields';
import { PasswordField } from '../../backoffice/forms/PasswordField';
import { FullNameField } from '../../backoffice/forms/PersonFields';
import { useSecondStep } from '../../backoffice/forms/SecondStep';
import { SubmitButton } from '../../backoffice/forms/SubmitButton';
import { Loaded } from '../../shared/ui/Loaded';
import { PageTitle } from '../../shared/ui/PageTitle';
import { validatePassword } from '../../shared/validation';
import { paths } from '../paths';
import { useDealerProvider } from '../providers/data-provider';
import type { Acceptance } from '../providers/methods/public';
import { startSession } from '../session/lifecycle';
import { AuthHeading, AuthLayout } from './AuthLayout';
import { ForgotPasswordLink } from './ForgotPasswordLink';

export default function InvitationPage() {
  const dataProvider = useDealerProvider();
  const token = useLocation().hash.slice(1);
  const query = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => dataProvider.previewInvitation(token),
  });
  return (
    <AuthLayout>
      <PageTitle>Invitation</PageTitle>
      <Loaded query={query} subject="invitation" missing={<InvalidInvitation />}>
        {(invitation) => <Invitation key={token} token={token} invitation={invitation} />}
      </Loaded>
    </AuthLayout>
  );
}

function InvalidInvitation() {
  return (
    <>
      <AuthHeading title="This invitation no longer works">
        It has been used or withdrawn, or it has expired. If you accepted it, log in. Otherwise ask
        the dealership for a new one.
      </AuthHeading>
      <Link className="button" to={paths.login}>
        Log in
      </Link>
    </>
  );
}

function Invitation({ token, invitation }: { token: string; invitation: InvitationPreview }) {
  const dataProvider = useDealerProvider();
  const { email, role, dealershipName, invitedBy, hasAccount } = invitation;
  const form = useTouchedForm<NewPassword & { fullName: string }>({
    fullName: '',
    ...BLANK_PASSWORDS,
  });
  const navigate = useNavigate();
  const notify = useNotify();

  const { submit, secondStep } = useSecondStep<Acceptance>(async ({ password, fullName, otp }) => {
    const issued = await dataProvider.acceptInvitation(
      token,
      hasAccount ? { password, otp } : { password, fullName },
    );
    startSession(issued);
    await navigate(paths.home, { replace: true });
    notify(`You have joined ${dealershipName}.`, { type: 'success' });
  });

  return (
    <>
      <AuthHeading title={`Join ${dealershipName}`}>
        {invitedBy} has invited <b>{email}</b> to the team, with the {role} role.{' '}
        {hasAccount ? 'That address has an account: enter its password.' : 'Set up your account.'}
      </AuthHeading>
      {secondStep ?? (
        <Form form={form} onSubmit={submit}>
          <input hidden readOnly autoComplete="username" value={email} />
          {hasAccount ? (
            <>
              <PasswordField
                name="password"
                label="Password"
                autoComplete="current-password"
                validate={validatePassword}
              />
              <ForgotPasswordLink target="_blank" />
            </>
          ) : (
            <>
              <FullNameField />
              <NewPasswordFields rule={validatePassword} />
            </>
          )}
          <SubmitButton size="large">Accept invitation</SubmitButton>
          <FormError />
          {hasAccount && (
            <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
              If you never made that account, reset its password and come back to this page.
            </Typography>
          )}
        </Form>
      )}
    </>
  );
}
