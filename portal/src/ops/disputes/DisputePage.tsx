import type { DisputeFile } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from 'react-router-dom';
import { DisputeNote } from '../../shared/offer/DisputeNote';
import { formatOfferAmount } from '../../shared/offer/offer-labels';
import { OfferAmount } from '../../shared/offer/OfferAmount';
import { OfferLayout } from '../../shared/offer/OfferLayout';
import { BackLink } from '../../shared/ui/BackLink';
import { ContactLinks } from '../../shared/ui/ContactLinks';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { paths } from '../paths';
import { Page } from '../shell/Page';
import { readDispute } from './actions';
import { ChatRecord, ListingRecord } from './evidence';
import { ResolveButton } from './ResolveButton';

const MISSING = <Notice title="We could not find this dispute" />;

export default function DisputePage() {
  const { offerId = '' } = useParams();
  const query = useQuery({ queryKey: ['disputes', offerId], queryFn: () => readDispute(offerId) });
  return (
    <div className="stack">
      <BackLink to={paths.disputes}>All disputes</BackLink>
      <Loaded query={query} subject="dispute" missing={MISSING}>
        {(file) => <Dispute key={file.id} file={file} />}
      </Loaded>
    </div>
  );
}

function Dispute({ file }: { file: DisputeFile }) {
  const { vehicle, buyer, businessId, dealershipName } = file;
  const evidence = (
    <div className="stack">
      <ChatRecord file={file} />
      <ListingRecord file={file} />
    </div>
  );
  return (
    <Page
      title={vehicle.title}
      about={`A deal at ${formatOfferAmount(file)} between ${buyer.fullName} and ${dealershipName}.`}
      action={<ResolveButton offer={file} />}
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
