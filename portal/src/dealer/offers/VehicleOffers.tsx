import { LIMITS, type Offer, type OfferStatus } from '@forecourt/contracts';
import Chat from '@mui/icons-material/ChatBubbleOutlineRounded';
import { Box, Button } from '@mui/material';
import { useGetList } from 'react-admin';
import { Link } from 'react-router-dom';
import { OfferAmount } from '../../shared/offer/OfferAmount';
import { UnreadMark } from '../../shared/offer/UnreadMark';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { paths } from '../paths';
import { BuyerName } from './BuyerName';
import { OfferActions } from './OfferActions';
import { OfferNotes } from './OfferNotes';

const RANK: Record<OfferStatus, number> = {
  conflict: 0,
  accepted: 0,
  closed: 1,
  active: 2,
  enquiry: 3,
  rejected: 4,
  expired: 4,
  withdrawn: 4,
  cancelled: 4,
};

export function VehicleOffers({ vehicleId }: { vehicleId: string }) {
  const query = useGetList<Offer>('offers', {
    filter: { vehicleId },
    sort: { field: 'amount', order: 'DESC' },
    pagination: { page: 1, perPage: LIMITS.listPage },
  });
  const count = query.data?.filter(({ amount }) => amount !== null).length;
  return (
    <section className="panel" aria-label="Offers">
      <h2>Offers{count ? ` (${count})` : ''}</h2>
      <Loaded query={query} subject="offers">
        {(offers) =>
          offers.length === 0 ? (
            <Notice title="No offers yet">
              They appear here the moment a buyer makes one. Sharing the car’s storefront page
              helps.
            </Notice>
          ) : (
            <ul>
              {offers
                .toSorted((a, b) => RANK[a.status] - RANK[b.status])
                .map((offer) => (
                  <OfferRow key={offer.id} offer={offer} />
                ))}
            </ul>
          )
        }
      </Loaded>
    </section>
  );
}

function OfferRow({ offer }: { offer: Offer }) {
  return (
    <Box
      component="li"
      sx={{ display: 'grid', gap: 1.25, mt: 2, pt: 2, borderTop: 1, borderColor: 'divider' }}
    >
      <div className="spread">
        <BuyerName buyer={offer.buyer} />
        <UnreadMark offer={offer} />
      </div>
      <OfferAmount offer={offer} side="business" />
      <OfferNotes offer={offer} />
      <div className="spread">
        <OfferActions offer={offer} />
        <Button
          component={Link}
          to={paths.chat(offer.vehicleId, offer.id)}
          startIcon={<Chat />}
          sx={{ ml: 'auto' }}
        >
          Chat{offer.messageCount > 0 && ` (${offer.messageCount})`}
        </Button>
      </div>
    </Box>
  );
}
