import { useEffect, useState } from 'react';
import { onAllSent, useUnsentWarning } from '../../shared/chat/useUnsentWarning';
import { onDraftsCleared } from '../../shared/drafts';

export function UnsentToast() {
  const [news, setNews] = useState<string | null>(null);
  useUnsentWarning('buyer', setNews);
  useEffect(() => onDraftsCleared(() => setNews(null)), []);
  useEffect(() => onAllSent(() => setNews(null)), []);
  if (!news) return null;

  return (
    <div className="shop-toast">
      <p role="alert">{news}</p>
      <button type="button" className="link" onClick={() => setNews(null)}>
        Dismiss
      </button>
    </div>
  );
}
