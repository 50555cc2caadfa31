import type { Offer } from '@forecourt/contracts';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useRecord } from '../../backoffice/data/useRecord';
import { RecordList } from '../../backoffice/lists/RecordList';
import { Row, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { Section } from '../../backoffice/ui/Section';
import { formatOfferAmount } from '../../shared/offer/offer-labels';
import { OFFER_BADGES } from '../../shared/offer/OfferStatusBadge';
import { Badge } from '../../shared/ui/Badge';
import { Notice } from '../../shared/ui/Notice';
import { TimeAgo } from '../../shared/ui/TimeAgo';
import { POLL_MS, WAITING } from '../data/waiting';
import { paths } from '../paths';
import { Page } from '../ui/Page';

const LIST = { subject: 'disputes', refetchInterval: POLL_MS };
const RESOLVED = { open: 'false' };
const OLDEST_FIRST = { field: 'openedAt', order: 'ASC' } as const;
const NEWEST_FIRST = { field: 'openedAt', order: 'DESC' } as const;

export default function DisputeList() {
  return (
    <Page title="Disputes" about="Deals that a buyer or a dealer has asked you to decide.">
      <Section
        title="Waiting for a decision"
        about="Each car stays held, or sold, until you decide."
      >
        <RecordList
          {...LIST}
          filter={WAITING.disputes}
          sort={OLDEST_FIRST}
          empty={<Notice title="No open disputes">New ones appear here by themselves.</Notice>}
        >
          <DisputeRow />
        </RecordList>
      </Section>
      <Section title="Resolved">
        <RecordList
          {...LIST}
          filter={RESOLVED}
          sort={NEWEST_FIRST}
          empty={<Notice title="None resolved yet" />}
        >
          <DisputeRow />
        </RecordList>
      </Section>
    </Page>
  );
}

function DisputeRow() {
  const offer = useRecord<Offer>();
  const { id, status, vehicle, buyer, dealershipName, dispute } = offer;
  const review = (
    <Button
      component={Link}
      to={paths.dispute(id)}
      variant={status === 'conflict' ? 'contained' : 'outlined'}
    >
      Review
    </Button>
  );
  return (
    <Row actions={review}>
      <RowTitle title={`${vehicle.title} at ${formatOfferAmount(offer)}`}>
        <Badge {...OFFER_BADGES[status]} />
      </RowTitle>
      <RowNote>
        {buyer.fullName} and {dealershipName}
      </RowNote>
      {dispute && (
        <RowNote>
          Opened by the {dispute.by === 'buyer' ? 'buyer' : 'dealer'}{' '}
          <TimeAgo time={dispute.openedAt} />
        </RowNote>
      )}
    </Row>
  );
}
