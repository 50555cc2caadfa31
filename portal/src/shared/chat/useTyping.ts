import { TYPING } from '@forecourt/contracts';
import { useEffect, useRef, useState } from 'react';
import { useLive } from '../live/useLive';
import type { Channel } from './channel';

export function useTyping(offerId: string, channel: Channel) {
  const [heardAt, setHeardAt] = useState<number | null>(null);
  const saidAt = useRef(0);

  useLive({
    onTyping(typing) {
      if (typing.offerId === offerId) setHeardAt(Date.now());
    },
    onMessage(message) {
      if (message.offerId === offerId && message.senderType !== channel.side) setHeardAt(null);
    },
  });

  useEffect(() => {
    if (heardAt === null) return;
    const timer = setTimeout(() => setHeardAt(null), TYPING.shownMs);
    return () => clearTimeout(timer);
  }, [heardAt]);

  function onType() {
    if (Date.now() - saidAt.current < TYPING.everyMs) return;
    saidAt.current = Date.now();
    channel.sendTyping().catch(() => null);
  }

  return { isPartnerTyping: heardAt !== null, onType };
}
