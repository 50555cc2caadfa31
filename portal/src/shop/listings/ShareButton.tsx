import { useState } from 'react';

/** The phone's share sheet where there is one, and otherwise the clipboard. */
export function ShareButton({ title }: { title: string }) {
  const [news, setNews] = useState('');

  async function share() {
    const url = location.origin + location.pathname;
    try {
      if (typeof navigator.share === 'function') {
        await navigator.share({ title, url });
      } else {
        await navigator.clipboard.writeText(url);
        setNews('Link copied');
      }
    } catch (error) {
      const isDismissed = error instanceof DOMException && error.name === 'AbortError';
      if (!isDismissed) setNews('Copy the link from the address bar');
    }
  }

  return (
    <p>
      <span className="muted" aria-live="polite">
        {news}
      </span>{' '}
      <button type="button" className="link" onClick={() => void share()}>
        Share
      </button>
    </p>
  );
}
