import { TEXTS, type AccountType } from '@forecourt/contracts';
import { Typography } from '@mui/material';
import { useNotify } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Link, Navigate } from 'react-router-dom';
import { BLANK_DEALERSHIP, DealershipFields } from '../../backoffice/forms/DealershipFields';
import { Form, useTouchedForm } from '../../backoffice/forms/Form';
import { FormError } from '../../backoffice/forms/FormError';
import { BLANK_PASSWORDS, NewPasswordFields } from '../../backoffice/forms/NewPasswordFields';
import { PersonFields } from '../../backoffice/forms/PersonFields';
import { SubmitButton } from '../../backoffice/forms/SubmitButton';
import { hasStatus, NO_ANSWER } from '../../shared/api/api-error';
import { useSession } from '../../shared/api/session-store';
import { PageTitle } from '../../shared/ui/PageTitle';
import { validatePassword } from '../../shared/validation';
import { paths } from '../paths';
import { useDealerProvider } from '../providers/data-provider';
import { startSession } from '../session/lifecycle';
import { session } from '../session/session';
import { AuthHeading, AuthLayout } from './AuthLayout';
import { GroupQuestion } from './GroupQuestion';
import { PromoVideo } from './PromoVideo';

const BLANK = {
  fullName: '',
  email: '',
  accountType: 'individual' as AccountType,
  ...BLANK_PASSWORDS,
  ...BLANK_DEALERSHIP,
};

const DOCUMENTS: Record<string, string> = {
  'Terms of Service': '/site/terms.pdf',
  EULA: '/site/eula.pdf',
};

export default function SignUpPage() {
  const dataProvider = useDealerProvider();
  const form = useTouchedForm<typeof BLANK>(BLANK);
  const accountType = useWatch({ control: form.control, name: 'accountType' });
  const notify = useNotify();

  async function submit(application: typeof BLANK) {
    try {
      startSession(await dataProvider.signUp(application));
    } catch (error) {
      throw hasStatus(error, NO_ANSWER) ? new Error(TEXTS.signUp.network) : error;
    }
    notify(TEXTS.signUp.success, { type: 'success' });
  }

  if (useSession(session)) return <Navigate to={paths.home} replace />;

  return (
    <AuthLayout backdrop={<PromoVideo />} width={680}>
      <PageTitle>Sign up</PageTitle>
      <AuthHeading title={TEXTS.signUp.heading}>
        Already have an account?{' '}
        <Link className="link" to={paths.login}>
          {TEXTS.login.submit}
        </Link>
      </AuthHeading>
      <Form form={form} onSubmit={submit}>
        <PersonFields />
        <NewPasswordFields rule={validatePassword} />
        <GroupQuestion />
        <DealershipFields labelsFor={accountType} />
        <TermsNotice />
        <SubmitButton size="large" progress={TEXTS.signUp.progress}>
          Sign Up
        </SubmitButton>
        <FormError />
      </Form>
    </AuthLayout>
  );
}

function TermsNotice() {
  const parts = TEXTS.signUp.termsNotice.split(new RegExp(`(${Object.keys(DOCUMENTS).join('|')})`));
  return (
    <Typography variant="body2" color="textSecondary" sx={{ mb: 1 }}>
      {parts.map((part) =>
        part in DOCUMENTS ? (
          <a key={part} href={DOCUMENTS[part]} target="_blank" rel="noreferrer">
            {part}
          </a>
        ) : (
          part
        ),
      )}
    </Typography>
  );
}
