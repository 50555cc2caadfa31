import { useSession } from '../../shared/api/session-store';
import { session } from '../api';
import { useDraft } from '../forms/useDraft';
import './account.css';
import { CodeStep } from './CodeStep';
import { DetailsForm } from './DetailsForm';
import { EmailStep } from './EmailStep';

interface Props {
  submitLabel: string;
  onSignedIn?: () => void;
}

/**
 * Buyers have no password: they type the code that we mail them. A new buyer is asked for a name
 * only after that, as asking sooner would tell anyone which addresses have an account.
 */
export function SignIn({ submitLabel, onSignedIn }: Props) {
  const buyer = useSession(session)?.buyer;
  const [draft, setDraft] = useDraft<{ email: string; codeSent: boolean }>('email');

  if (buyer?.needsName) {
    return (
      <>
        <p role="status">Welcome! Tell dealers who you are. We ask only this once.</p>
        <DetailsForm
          autoFocus
          saved={{ fullName: '', phoneNumber: buyer.phoneNumber ?? '' }}
          submitLabel={submitLabel}
          onSaved={onSignedIn}
        />
      </>
    );
  }
  if (!draft?.codeSent) {
    return (
      <EmailStep
        initial={draft?.email}
        onCodeSent={(email) => setDraft({ email, codeSent: true })}
      />
    );
  }
  return (
    <CodeStep
      email={draft.email}
      submitLabel={submitLabel}
      onBack={() => setDraft({ ...draft, codeSent: false })}
      onVerified={({ needsName }) => {
        setDraft(null);
        if (!needsName) onSignedIn?.();
      }}
    />
  );
}
