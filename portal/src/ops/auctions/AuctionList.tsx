import { formatCount, type Auction } from '@forecourt/contracts';
import Add from '@mui/icons-material/AddRounded';
import { useDelete, type SortPayload } from 'react-admin';
import { useRecord } from '../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { FilterBar, MenuFilter, SearchFilter } from '../../backoffice/lists/filters';
import { RecordList } from '../../backoffice/lists/RecordList';
import { Row, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { formatDateTime } from '../../backoffice/ui/date-time';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { Panel } from '../../backoffice/ui/Section';
import { Badge, type BadgeProps } from '../../shared/ui/Badge';
import { Notice } from '../../shared/ui/Notice';
import { Page } from '../ui/Page';
import { AuctionModal } from './AuctionModal';
import { TIME_ZONE } from './local-time';

const LATEST_FIRST: SortPayload = { field: 'startsAt', order: 'DESC' };

const BADGES: Record<Auction['status'], BadgeProps> = {
  upcoming: { tone: 'warning', label: 'Upcoming' },
  live: { tone: 'positive', label: 'Live' },
  ended: { tone: 'neutral', label: 'Ended' },
};

export default function AuctionList() {
  const create = (
    <ModalButton label="New auction" variant="contained" startIcon={<Add />}>
      {(close) => <AuctionModal onClose={close} />}
    </ModalButton>
  );
  return (
    <Page
      title="Auctions"
      about={`Sale events that dealers enter their cars in. Shown in ${TIME_ZONE} time.`}
      action={create}
    >
      <Panel>
        <RecordList
          syncWithLocation
          subject="auctions"
          sort={LATEST_FIRST}
          filters={
            <FilterBar>
              <SearchFilter label="Search auctions" />
              <MenuFilter source="status" label="Status" any="Any status" options={BADGES} />
            </FilterBar>
          }
          empty={
            <Notice title="No auctions yet">Make one, and dealers can enter cars in it.</Notice>
          }
        >
          <AuctionRow />
        </RecordList>
      </Panel>
    </Page>
  );
}

function AuctionRow() {
  const auction = useRecord<Auction>();
  const { id, title, status, startsAt, endsAt, vehicleCount } = auction;
  const [deleteOne] = useDelete<Auction>('auctions', { id }, { returnPromise: true });
  const done = useRefreshAndNotify('auctions');

  async function remove() {
    await deleteOne();
    await done(`${title} was deleted.`);
  }

  const actions = (
    <>
      <ModalButton label="Edit">
        {(close) => <AuctionModal auction={auction} onClose={close} />}
      </ModalButton>
      <FormModalButton
        isDestructive
        label="Delete"
        title={`Delete ${title}?`}
        intro="Any cars entered in it stay for sale. This cannot be undone."
        onSubmit={remove}
      />
    </>
  );
  return (
    <Row actions={actions}>
      <RowTitle title={title}>
        <Badge {...BADGES[status]} />
      </RowTitle>
      <RowNote>
        {formatDateTime(startsAt)} to {formatDateTime(endsAt)}
      </RowNote>
      <RowNote>{formatCount(vehicleCount, 'car')} entered</RowNote>
    </Row>
  );
}
