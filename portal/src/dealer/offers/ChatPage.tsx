import type { Offer } from '@forecourt/contracts';
import { useGetOne } from 'react-admin';
import { useParams } from 'react-router-dom';
import type { Channel } from '../../shared/chat/useConversation';
import { OfferAmount } from '../../shared/offer/OfferAmount';
import { OfferLayout } from '../../shared/offer/OfferLayout';
import { OfferVehicle } from '../../shared/offer/OfferVehicle';
import { BackLink } from '../../shared/ui/BackLink';
import { ContactLinks } from '../../shared/ui/ContactLinks';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useActions } from '../data/data-provider';
import { paths } from '../paths';
import { OfferActions } from './OfferActions';

const MISSING = (
  <Notice title="We could not find this offer">
    It may belong to another dealership. Open it from the vehicle’s page.
  </Notice>
);

export default function ChatPage() {
  const { vehicleId = '', offerId = '' } = useParams();
  const query = useGetOne<Offer>('offers', { id: offerId });
  return (
    <div className="stack">
      <BackLink to={paths.vehicle(vehicleId)}>All offers on this vehicle</BackLink>
      <Loaded query={query} subject="offer" missing={MISSING}>
        {(offer) => <Conversation offer={offer} />}
      </Loaded>
    </div>
  );
}

function Conversation({ offer }: { offer: Offer }) {
  const actions = useActions();
  const { fullName, email, phoneNumber } = offer.buyer;
  const channel: Channel = {
    offerId: offer.id,
    side: 'business',
    messagesAfter: (sequence) => actions.getMessages(offer, sequence),
    send: (draft) => actions.sendMessage(offer, draft),
  };

  return (
    <>
      <PageTitle>{`Chat with ${fullName}`}</PageTitle>
      <h1>{fullName}</h1>
      <OfferLayout channel={channel} partner={fullName}>
        <OfferVehicle offer={offer} to={paths.vehicle(offer.vehicleId)} />
        <OfferAmount offer={offer} />
        <OfferActions offer={offer} />
        <ContactLinks email={email} phoneNumber={phoneNumber} />
      </OfferLayout>
    </>
  );
}
