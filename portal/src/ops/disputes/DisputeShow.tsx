import type { DisputeFile } from '@forecourt/contracts';
import { Link } from 'react-router-dom';
import { useRecord } from '../../backoffice/data/useRecord';
import { DisputeNote } from '../../shared/offer/DisputeNote';
import { formatOfferAmount } from '../../shared/offer/offer-labels';
import { OfferAmount } from '../../shared/offer/OfferAmount';
import { OfferLayout } from '../../shared/offer/OfferLayout';
import { BackLink } from '../../shared/ui/BackLink';
import { ContactLinks } from '../../shared/ui/ContactLinks';
import { Notice } from '../../shared/ui/Notice';
import { paths } from '../paths';
import { Page } from '../ui/Page';
import { ShowPage } from '../../backoffice/data/ShowPage';
import { ChatEvidence, ListingEvidence } from './evidence';
import { ResolveButton } from './ResolveButton';

const MISSING = <Notice title="We could not find this dispute" />;

export default function DisputeShow() {
  const back = <BackLink to={paths.disputes}>All disputes</BackLink>;
  return (
    <ShowPage back={back} subject="dispute" missing={MISSING} meta={{ withEvidence: true }}>
      <Dispute />
    </ShowPage>
  );
}

function Dispute() {
  const file = useRecord<DisputeFile>();
  const { vehicle, buyer, businessId, dealershipName } = file;
  const evidence = (
    <div className="stack">
      <ChatEvidence />
      <ListingEvidence />
    </div>
  );
  return (
    <Page
      title={vehicle.title}
      about={`A deal at ${formatOfferAmount(file)} between ${buyer.fullName} and ${dealershipName}.`}
      action={<ResolveButton />}
    >
      <OfferLayout offer={file} reader="operator" chat={evidence}>
        <OfferAmount offer={file} side="business" />
        <DisputeNote offer={file} reader="operator" />
        <div>
          <h2>Buyer</h2>
          <ContactLinks email={buyer.email} phoneNumber={buyer.phoneNumber} />
        </div>
        <div>
          <h2>Dealer</h2>
          <Link to={paths.dealership(businessId)}>{dealershipName}</Link>
        </div>
      </OfferLayout>
    </Page>
  );
}
