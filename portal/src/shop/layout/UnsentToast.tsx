import { useEffect, useState } from 'react';
import { onAllSent, useUnsentWatch } from '../../shared/chat/useUnsentWatch';
import { onDraftsForgotten } from '../../shared/drafts';

export function UnsentToast() {
  const [news, setNews] = useState<string | null>(null);
  useUnsentWatch('buyer', setNews);
  useEffect(() => onDraftsForgotten(() => setNews(null)), []);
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
