import { useEffect, useState } from 'react';
import { onAllSent, useUnsentWarning } from '../../shared/chat/useUnsentWarning';
import { onDraftsCleared } from '../../shared/drafts';

export function UnsentToast() {
  const [message, setMessage] = useState<string | null>(null);
  useUnsentWarning('buyer', setMessage);
  useEffect(() => onDraftsCleared(() => setMessage(null)), []);
  useEffect(() => onAllSent(() => setMessage(null)), []);
  if (!message) return null;

  return (
    <div className="shop-toast">
      <p role="alert">{message}</p>
      <button type="button" className="link" onClick={() => setMessage(null)}>
        Dismiss
      </button>
    </div>
  );
}
