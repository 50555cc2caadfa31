import { API_V1, type Offer } from '@forecourt/contracts';
import { path, type Http } from '../api/http';
import { sendAsBuyer } from './buyer-messages';
import type { Channel } from './channel';
import { ChatPanel } from './ChatPanel';

export function BuyerChat({ offer, http }: { offer: Offer; http: Http }) {
  const route = API_V1 + path`/buyer/offers/${offer.id}`;
  const channel: Channel = {
    side: 'buyer',
    read: (span) => http.get(route + path`/messages?filter=${JSON.stringify(span)}`),
    send: (draft) => sendAsBuyer(http, offer.id, draft),
    markSeen: (sequence) => http.post(`${route}/last-seen`, { sequence }),
    sendTyping: () => http.post(`${route}/typing`),
  };
  return (
    <ChatPanel key={offer.id} offer={offer} channel={channel} partner={offer.dealershipName} />
  );
}
