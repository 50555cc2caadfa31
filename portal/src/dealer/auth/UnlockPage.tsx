import { useDealerProvider } from '../providers/data-provider';
import { AuthHeading } from './AuthLayout';
import { MailedLinkPage } from './MailedLinkPage';

export default function UnlockPage() {
  const dataProvider = useDealerProvider();
  return (
    <MailedLinkPage
      title="Allow this browser"
      follow={dataProvider.unlockBrowser}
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
