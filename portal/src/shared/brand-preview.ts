// How the portal's editor talks to the storefront in its frame.
import type { Brand } from '@forecourt/contracts';

/** The frame's name, which outlasts navigation where a query string would not. */
export const PREVIEW_FRAME = 'brand-preview';

export type PreviewMessage = { kind: 'ready' } | { kind: 'draft'; brand: Brand };

export function postPreviewMessage(to: Window | null | undefined, message: PreviewMessage): void {
  to?.postMessage(message, window.location.origin);
}

/** Listens to one window, and only while it is on our origin. Returns the unsubscribe function. */
export function onPreviewMessage(
  from: Window | null | undefined,
  onMessage: (message: PreviewMessage) => void,
): () => void {
  const listener = ({ source, origin, data }: MessageEvent<PreviewMessage>) => {
    if (source === from && origin === window.location.origin) onMessage(data);
  };
  window.addEventListener('message', listener);
  return () => window.removeEventListener('message', listener);
}
