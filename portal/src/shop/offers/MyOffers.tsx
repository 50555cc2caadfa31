import { formatCount, shopPaths, type Offer } from '@forecourt/contracts';
import { Link } from 'react-router-dom';
import { OfferAmount } from '../../shared/offer/OfferAmount';
import { OfferVehicle } from '../../shared/offer/OfferVehicle';
import { UnreadMark } from '../../shared/offer/UnreadMark';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { BrowseVehicles } from '../navigation/BrowseVehicles';
import './offers.css';
import { useMyOffers } from './useMyOffers';

export default function MyOffers() {
  const offers = useMyOffers();
  return (
    <div className="stack">
      <PageTitle>My offers</PageTitle>
      <h1>My offers</h1>
      <Loaded query={offers} subject="offers">
        {({ items }) => <OfferCards offers={items} />}
      </Loaded>
    </div>
  );
}

function OfferCards({ offers }: { offers: Offer[] }) {
  if (offers.length === 0) {
    return (
      <Notice title="You have made no offers yet" action={<BrowseVehicles />}>
        Find a car you like and name your price.
      </Notice>
    );
  }
  return (
    <ul className="offer-cards">
      {offers.map((offer) => (
        <li key={offer.id} className="panel stack">
          <OfferVehicle offer={offer} to={shopPaths.offer(offer.id)} />
          <OfferAmount offer={offer} side="buyer" />
          <Link
            className={offer.action === 'buyer' ? 'button' : 'button secondary'}
            to={shopPaths.offer(offer.id)}
          >
            {linkLabelOf(offer)} <UnreadMark offer={offer} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

function linkLabelOf({ action, messageCount }: Offer): string {
  if (action === 'buyer') return 'Answer the dealer';
  return messageCount > 0
    ? `Open chat (${formatCount(messageCount, 'message')})`
    : 'Message the dealer';
}
