import type { ReactNode } from 'react';
import { Chat } from '../chat/Chat';
import type { Channel } from '../chat/useConversation';
import './offer.css';

interface Props {
  channel: Channel;
  partner: string;
  /** The offer's summary. */
  children: ReactNode;
}

export function OfferLayout({ channel, partner, children }: Props) {
  return (
    <div className="offer-layout">
      <section className="panel stack" aria-label="Offer">
        {children}
      </section>
      <Chat key={channel.offerId} channel={channel} partner={partner} />
    </div>
  );
}
