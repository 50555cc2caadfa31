import { useNotify } from 'react-admin';

/** Copies a link and says so. */
export function useCopyLink(): (url: string) => void {
  const notify = useNotify();
  async function copy(url: string) {
    try {
      // Browsers have no clipboard for a page on plain HTTP, and may refuse it elsewhere.
      await navigator.clipboard.writeText(url);
      notify('Link copied.', { type: 'success' });
    } catch {
      window.prompt('The browser would not copy the link. Copy it from here.', url);
    }
  }
  return (url) => void copy(url);
}
