import {
  API_V1,
  LIMITS,
  fromSpecMessage,
  type Conversation,
  type Offer,
} from '@forecourt/contracts';
import { path } from '../../shared/api/http';
import type { Channel } from '../../shared/chat/channel';
import { ChatPanel } from '../../shared/chat/ChatPanel';
import { http } from '../account/session';
import { ReplyPicker } from './ReplyPicker';
import { sendMessage } from './send-message';

function channelFor({ id, businessId }: Offer): Channel {
  const side = 'business';
  return {
    side,
    async read({ after, before = '' }) {
      const url =
        path`/chat/message/get-conversation-by-business/${id}/${businessId}` +
        path`?after=${after}&before=${before}&limit=${LIMITS.listPage}`;
      const { conversation } = await http.get<{ conversation: Conversation }>(url);
      return conversation.messages.map(fromSpecMessage);
    },
    send: (draft) => sendMessage(id, draft),
    markSeen: (sequence) =>
      http.post(path`/chat/message/mark-last-seen/${id}`, { lastSeenType: side, sequence }),
    sendTyping: () => http.post(API_V1 + path`/offers/${id}/typing`),
  };
}

export function DealerChat({ offer }: { offer: Offer }) {
  return (
    <ChatPanel
      // Once the buyer is erased, the messages on screen are no longer those that are stored.
      key={offer.isBuyerErased ? `${offer.id}.erased` : offer.id}
      offer={offer}
      channel={channelFor(offer)}
      partner={offer.buyer.fullName}
      tool={(insert) => <ReplyPicker offer={offer} onPick={insert} />}
    />
  );
}
