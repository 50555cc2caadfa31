import type { Side } from '@forecourt/contracts';
import { useEffect } from 'react';
import { useBeforeUnload } from 'react-router-dom';
import { offersWithUnsent } from './unsent';

type Announce = (message: string) => void;

const announcers = new Set<Announce>();
const allSentListeners = new Set<() => void>();

/** For a message that failed after its conversation was left. */
export function announceUnsent(partner: string | undefined, willRetry: boolean): void {
  const subject = partner ? `Your message to ${partner}` : 'One of your messages';
  const next = willRetry
    ? 'It goes by itself once the connection is back.'
    : 'Open the conversation to resend it.';
  const message = `${subject} was not sent. ${next}`;
  for (const announce of announcers) announce(message);
}

export function announceAllSent(): void {
  for (const listener of allSentListeners) listener();
}

/** For a notice that stays up. Returns the unsubscribe function. */
export function onAllSent(listener: () => void): () => void {
  allSentListeners.add(listener);
  return () => allSentListeners.delete(listener);
}

/** For an app's frame. The tab holds the only copy of an unsent message, so closing it asks. */
export function useUnsentWarning(side: Side, announce: Announce): void {
  useEffect(() => {
    announcers.add(announce);
    return () => void announcers.delete(announce);
  }, [announce]);

  useBeforeUnload((event) => {
    if (offersWithUnsent(side).length > 0) event.preventDefault();
  });
}
