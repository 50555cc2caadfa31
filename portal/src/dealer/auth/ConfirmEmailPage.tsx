import { Link } from 'react-router-dom';
import { paths } from '../paths';
import { useDealerProvider } from '../providers/data-provider';
import { refreshUser } from '../session/lifecycle';
import { AuthHeading } from './AuthLayout';
import { MailedLinkPage } from './MailedLinkPage';

export default function ConfirmEmailPage() {
  const dataProvider = useDealerProvider();
  return (
    <MailedLinkPage
      title="Confirm your address"
      follow={(token) => dataProvider.confirmEmail(token).finally(refreshUser)}
      advice="Log in, and send yourself a new one from Settings."
    >
      {({ email }) => (
        <>
          <AuthHeading title="Your address is confirmed">
            Our mail reaches you at <b>{email}</b>.
          </AuthHeading>
          <Link className="button" to={paths.home}>
            Continue
          </Link>
        </>
      )}
    </MailedLinkPage>
  );
}
