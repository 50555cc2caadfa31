import type { ApiKey, DelegateKey } from '@forecourt/contracts';
import { useRecord } from '../../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../../backoffice/forms/FormModalButton';
import { useDealerProvider } from '../../providers/data-provider';

interface Props {
  resource: 'api-keys' | 'delegate-keys';
  /** A sentence on what happens to whoever holds the key. */
  effect: string;
}

export function RevokeKeyButton({ resource, effect }: Props) {
  const { id, label, status } = useRecord<ApiKey | DelegateKey>();
  const dataProvider = useDealerProvider();
  const done = useRefreshAndNotify(resource);
  if (status !== 'active') return null;
  return (
    <FormModalButton
      label="Revoke"
      isDestructive
      title={`Revoke ${label}?`}
      intro={`${effect} This cannot be undone.`}
      onSubmit={() => dataProvider.revokeKey(resource, id).then(() => done('The key was revoked.'))}
    />
  );
}
