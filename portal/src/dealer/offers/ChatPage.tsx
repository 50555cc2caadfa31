import type { Offer } from '@forecourt/contracts';
import { useGetOne } from 'react-admin';
import { useParams } from 'react-router-dom';
import { OfferAmount } from '../../shared/offer/OfferAmount';
import { OfferLayout } from '../../shared/offer/OfferLayout';
import { OfferVehicle } from '../../shared/offer/OfferVehicle';
import { ContactLinks } from '../../shared/ui/ContactLinks';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useCan } from '../account/current-user';
import { DealerChat } from '../inbox/DealerChat';
import { InboxNav } from '../inbox/InboxNav';
import { OfferElsewhere } from '../inbox/OfferElsewhere';
import { OfferTriage } from '../inbox/OfferTriage';
import { paths } from '../paths';
import { BlockButton } from './BlockButton';
import { OfferActions } from './OfferActions';
import { OfferNotes } from './OfferNotes';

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
      <InboxNav vehicleId={vehicleId} offerId={offerId} />
      <Loaded
        query={query}
        subject="offer"
        missing={<OfferElsewhere offerId={offerId}>{MISSING}</OfferElsewhere>}
      >
        {(offer) => <Conversation key={offer.id} offer={offer} />}
      </Loaded>
    </div>
  );
}

function Conversation({ offer }: { offer: Offer }) {
  const { fullName, email, phoneNumber } = offer.buyer;
  const canBlock = useCan('details');
  return (
    <>
      <PageTitle>{`Chat with ${fullName}`}</PageTitle>
      <div className="spread">
        <h1>{fullName}</h1>
        {canBlock && !offer.isBuyerErased && <BlockButton offer={offer} />}
      </div>
      <OfferLayout offer={offer} reader="business" chat={<DealerChat offer={offer} />}>
        <OfferVehicle offer={offer} to={paths.vehicle(offer.vehicleId)} />
        <OfferAmount offer={offer} side="business" />
        <OfferNotes offer={offer} />
        <OfferActions offer={offer} />
        <ContactLinks email={email} phoneNumber={phoneNumber} />
        <OfferTriage offer={offer} />
      </OfferLayout>
    </>
  );
}
