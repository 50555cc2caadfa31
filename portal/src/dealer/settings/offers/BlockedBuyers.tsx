import type { BlockedBuyer } from '@forecourt/contracts';
import { RecordList } from '../../../backoffice/lists/RecordList';
import { Row, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { Section } from '../../../backoffice/ui/Section';
import { formatDay } from '../../../shared/format';
import { Notice } from '../../../shared/ui/Notice';
import { UnblockButton } from '../../offers/UnblockButton';

const LATEST_FIRST = { field: 'blockedAt', order: 'DESC' } as const;

export function BlockedBuyers() {
  return (
    <Section title="Blocked buyers" about="They cannot make offers or write to this dealership.">
      <RecordList<BlockedBuyer>
        resource="blocked-buyers"
        subject="blocked buyers"
        sort={LATEST_FIRST}
        empty={
          <Notice title="Nobody is blocked">
            You can block a buyer from the page of their offer.
          </Notice>
        }
      >
        {(buyer) => (
          <Row actions={<UnblockButton buyer={buyer} />}>
            <RowTitle title={buyer.fullName} />
            <RowNote>
              {buyer.email} · since {formatDay(buyer.blockedAt)}
            </RowNote>
          </Row>
        )}
      </RecordList>
    </Section>
  );
}
