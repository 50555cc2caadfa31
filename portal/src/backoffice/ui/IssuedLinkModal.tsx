import type { IssuedKey } from '@forecourt/contracts';
import { formatDateTime } from './date-time';
import { Secret, SecretModal } from './SecretModal';

interface Props {
  issued: IssuedKey;
  /** What to do with the link. */
  advice: string;
  onClose: () => void;
}

export function IssuedLinkModal({ issued, advice, onClose }: Props) {
  return (
    <SecretModal
      title="Your link is ready"
      warning="Copy it now: it is shown only this once. Anyone who has it gets in without a password."
      copy={{ label: 'Copy link', text: issued.url }}
      onClose={onClose}
    >
      <Secret>{issued.url}</Secret>
      <p>
        It works until {formatDateTime(issued.expiresAt)}. {advice}
      </p>
    </SecretModal>
  );
}
