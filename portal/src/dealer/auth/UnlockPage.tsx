import { unlock } from './actions';
import { AuthHeading } from './AuthLayout';
import { MailedLinkPage } from './MailedLinkPage';

export default function UnlockPage() {
  return (
    <MailedLinkPage
      title="Allow this browser"
      follow={unlock}
      advice="Try to sign in again. If you are still kept out, look for a newer mail."
    >
      {({ email }) => (
        <AuthHeading title="This browser is allowed">
          Other people&apos;s tries at <b>{email}</b> cannot keep it out. Go back to where you were
          signing in, and try again.
        </AuthHeading>
      )}
    </MailedLinkPage>
  );
}
