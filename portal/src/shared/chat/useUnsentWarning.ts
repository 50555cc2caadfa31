import type { Side } from '@forecourt/contracts';
import { useEffect } from 'react';
import { useBeforeUnload } from 'react-router-dom';
import { createEmitter } from '../emitter';
import { offersWithUnsent } from './unsent';

const unsent = createEmitter<[message: string]>();

/** For a notice that stays up until nothing is left unsent. */
export const { emit: announceAllSent, subscribe: onAllSent } = createEmitter();

/** For a message that failed after its conversation was left. */
export function announceUnsent(partner: string | undefined, willRetry: boolean): void {
  const subject = partner ? `Your message to ${partner}` : 'One of your messages';
  const next = willRetry
    ? 'It goes by itself once the connection is back.'
    : 'Open the conversation to resend it.';
  unsent.emit(`${subject} was not sent. ${next}`);
}

/** For an app's frame. The tab holds the only copy of an unsent message, so closing it asks. */
export function useUnsentWarning(side: Side, announce: (message: string) => void): void {
  useEffect(() => unsent.subscribe(announce), [announce]);

  useBeforeUnload((event) => {
    if (offersWithUnsent(side).length > 0) event.preventDefault();
  });
}
