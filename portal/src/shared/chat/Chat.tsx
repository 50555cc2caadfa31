import type { Message, Offer, Side } from '@forecourt/contracts';
import type { Channel, Draft } from './channel';
import { ChatPanel } from './ChatPanel';

interface Props {
  channel: {
    offerId: string;
    side: Side;
    messagesAfter: (sequence: number) => Promise<Message[]>;
    send: (draft: Draft) => Promise<Message>;
  };
  partner: string;
}

const UNREAD = { business: 0, buyer: 0 };

/** Serves the offer pages until they mount `DealerChat` and `BuyerChat`. */
export function Chat({ channel: { offerId, side, messagesAfter, send }, partner }: Props) {
  const channel: Channel = {
    side,
    send,
    read: ({ after }) => messagesAfter(after),
    markSeen: () => Promise.resolve({ offerId, lastSeen: UNREAD }),
    sayTyping: () => Promise.resolve(),
  };
  const offer = { id: offerId, messageCount: 0, lastSeen: UNREAD } as Offer;
  return <ChatPanel offer={offer} channel={channel} partner={partner} />;
}
