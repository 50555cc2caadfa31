import type { Side } from '@forecourt/contracts';
import { useEffect } from 'react';
import { useBeforeUnload } from 'react-router-dom';
import { hasUnsent } from './unsent';

type Announce = (news: string) => void;

const announcers = new Set<Announce>();

/** For a message that failed after its conversation was left. */
export function announceUnsent(partner: string): void {
  const news = `Your message to ${partner} was not sent. Open the conversation to resend it.`;
  for (const announce of announcers) announce(news);
}

/** For an app's frame. The tab holds the only copy of an unsent message, so closing it asks. */
export function useUnsentWatch(side: Side, announce: Announce): void {
  useEffect(() => {
    announcers.add(announce);
    return () => void announcers.delete(announce);
  }, [announce]);

  useBeforeUnload((event) => {
    if (hasUnsent(side)) event.preventDefault();
  });
}
