import type { Offer } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import { formatMoment } from '../format';
import { describeStep, type Reader } from './offer-labels';
import './offer.css';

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

function OfferHistory({ offer, reader }: { offer: Offer; reader: Reader }) {
  return (
    <section className="panel offer-history" aria-label="History">
      <h2>History</h2>
      <ol>
        {offer.history.map((step, index) => (
          <li key={index}>
            <p>{describeStep(step, offer, reader)}</p>
            {step.note && <blockquote>{step.note}</blockquote>}
            <time dateTime={step.at}>{formatMoment(step.at)}</time>
          </li>
        ))}
      </ol>
    </section>
  );
}
