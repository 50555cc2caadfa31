import type { Offer } from '@forecourt/contracts';
import { useCanAccess } from 'react-admin';
import { useParams } from 'react-router-dom';
import { ShowPage } from '../../backoffice/data/ShowPage';
import { useRecord } from '../../backoffice/data/useRecord';
import { OfferAmount } from '../../shared/offer/OfferAmount';
import { OfferLayout } from '../../shared/offer/OfferLayout';
import { OfferVehicle } from '../../shared/offer/OfferVehicle';
import { ContactLinks } from '../../shared/ui/ContactLinks';
import { Notice } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { OfferActions } from '../offers/OfferActions';
import { OfferNotes } from '../offers/OfferNotes';
import { paths } from '../paths';
import { BlockButton } from './BlockButton';
import { DealerChat } from './DealerChat';
import { InboxNav } from './InboxNav';
import { OfferElsewhere } from './OfferElsewhere';
import { OfferTriage } from './OfferTriage';

const MISSING = (
  <Notice title="We could not find this offer">
    It may belong to another dealership. Open it from the vehicle’s page.
  </Notice>
);

export default function OfferShow() {
  const { vehicleId = '', id = '' } = useParams();
  return (
    <ShowPage
      back={<InboxNav vehicleId={vehicleId} offerId={id} />}
      subject="offer"
      missing={<OfferElsewhere offerId={id}>{MISSING}</OfferElsewhere>}
    >
      <Conversation />
    </ShowPage>
  );
}

function Conversation() {
  const offer = useRecord<Offer>();
  const { fullName, email, phoneNumber } = offer.buyer;
  const { canAccess: canBlock } = useCanAccess({ resource: 'blocked-buyers', action: 'create' });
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
