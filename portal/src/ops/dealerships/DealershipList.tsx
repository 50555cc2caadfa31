import type { Business } from '@forecourt/contracts';
import { FilterBar, MenuFilter, SearchFilter } from '../../backoffice/lists/filters';
import { NEWEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { Row, RowNote } from '../../backoffice/lists/Row';
import { Panel } from '../../backoffice/ui/Section';
import { joinFacts } from '../../shared/format';
import { Notice } from '../../shared/ui/Notice';
import { TimeAgo } from '../../shared/ui/TimeAgo';
import { Page } from '../ui/Page';
import { DealershipTitle } from './DealershipTitle';
import { ACCOUNT_TYPE_CHOICES, STATUS_BADGES } from './status';

const FILTERS = (
  <FilterBar>
    <SearchFilter label="Search dealerships" />
    <MenuFilter
      source="verificationStatus"
      label="Status"
      any="Any status"
      options={STATUS_BADGES}
    />
    <MenuFilter
      source="accountType"
      label="Account type"
      any="Any type"
      options={ACCOUNT_TYPE_CHOICES}
    />
  </FilterBar>
);

export default function DealershipList() {
  return (
    <Page title="Dealerships" about="Every dealership that has signed up, newest first.">
      <Panel>
        <RecordList<Business>
          syncWithLocation
          subject="dealerships"
          sort={NEWEST_FIRST}
          filters={FILTERS}
          empty={
            <Notice title="No dealerships yet">
              Send dealers to this site’s front page, where they can sign up.
            </Notice>
          }
        >
          {(dealership) => (
            <Row>
              <DealershipTitle />
              <RowNote>
                {joinFacts(dealership.email, dealership.dealershipAddress)} · Signed up{' '}
                <TimeAgo time={dealership.createdAt} />
              </RowNote>
            </Row>
          )}
        </RecordList>
      </Panel>
    </Page>
  );
}
