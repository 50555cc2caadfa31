import type { BuyerDetails } from '../api';
import { useDraft } from '../forms/useDraft';
import './account.css';
import { CodeStep } from './CodeStep';
import { DetailsStep } from './DetailsStep';

interface Props {
  submitLabel: string;
  onSignedIn?: () => void;
}

/** Buyers have no password: they say who they are, then type the code that we mail them. */
export function SignIn({ submitLabel, onSignedIn }: Props) {
  const [draft, setDraft] = useDraft<{ details: BuyerDetails; codeSent: boolean }>('sign-in');

  if (!draft?.codeSent) {
    return (
      <DetailsStep
        initial={draft?.details}
        onCodeSent={(details) => setDraft({ details, codeSent: true })}
      />
    );
  }
  return (
    <CodeStep
      details={draft.details}
      submitLabel={submitLabel}
      onBack={() => setDraft({ ...draft, codeSent: false })}
      onSignedIn={() => {
        setDraft(null);
        onSignedIn?.();
      }}
    />
  );
}
