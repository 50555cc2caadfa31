import type { Offer } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import type { Reader } from './offer-labels';
import './offer.css';
import { OfferHistory } from './OfferHistory';

interface Props {
  offer: Offer;
  reader: Reader;
  chat: ReactNode;
  /** The offer's summary. */
  children: ReactNode;
}

export function OfferLayout({ offer, reader, chat, children }: Props) {
  return (
    <div className="offer-layout">
      <section className="panel stack" aria-label="Offer">
        {children}
      </section>
      {chat}
      <OfferHistory offer={offer} reader={reader} />
    </div>
  );
}
