import { FormModal } from '../../../backoffice/forms/FormModal';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';

interface RevokeKeyModalProps {
  resource: 'api-keys' | 'delegate-keys';
  label: string;
  /** A sentence on what happens to whoever holds the key. */
  effect: string;
  onRevoke: () => Promise<unknown>;
  onClose: () => void;
}

export function RevokeKeyModal({
  resource,
  label,
  effect,
  onRevoke,
  onClose,
}: RevokeKeyModalProps) {
  const done = useRefreshAndNotify(resource);

  async function revoke() {
    await onRevoke();
    await done('The key was revoked.');
    onClose();
  }

  return (
    <FormModal
      isDestructive
      title={`Revoke ${label}?`}
      intro={`${effect} This cannot be undone.`}
      submitLabel="Revoke"
      onSubmit={revoke}
      onClose={onClose}
    />
  );
}
