import { TYPING } from '@forecourt/contracts';
import { useEffect, useRef, useState } from 'react';
import { useLive } from '../live/useLive';
import type { Channel } from './channel';

export function useTyping(offerId: string, channel: Channel) {
  const [receivedAt, setReceivedAt] = useState<number | null>(null);
  const sentAt = useRef(0);

  useLive({
    onTyping(typing) {
      if (typing.offerId === offerId) setReceivedAt(Date.now());
    },
    onMessage(message) {
      if (message.offerId === offerId && message.senderType !== channel.side) setReceivedAt(null);
    },
  });

  useEffect(() => {
    if (receivedAt === null) return;
    const timer = setTimeout(() => setReceivedAt(null), TYPING.shownMs);
    return () => clearTimeout(timer);
  }, [receivedAt]);

  function onType() {
    if (Date.now() - sentAt.current < TYPING.everyMs) return;
    sentAt.current = Date.now();
    channel.sendTyping().catch(() => null);
  }

  return { isPartnerTyping: receivedAt !== null, onType };
}
