import { Link } from 'react-router-dom';
import { recheckStanding } from '../account/session';
import { paths } from '../paths';
import { confirmEmail } from './actions';
import { AuthHeading } from './AuthLayout';
import { MailedLinkPage } from './MailedLinkPage';

const follow = (token: string) => confirmEmail(token).finally(recheckStanding);

export default function ConfirmEmailPage() {
  return (
    <MailedLinkPage
      title="Confirm your address"
      follow={follow}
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
