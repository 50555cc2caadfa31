import type { Invoice } from '@forecourt/contracts';
import { Link } from 'react-router-dom';
import { INVOICE_BADGES, InvoiceRow } from '../../backoffice/billing/InvoiceRow';
import { FilterBar, MenuFilter } from '../../backoffice/lists/filters';
import { NEWEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { Notice } from '../../shared/ui/Notice';
import { paths } from '../paths';

const FILTERS = (
  <FilterBar>
    <MenuFilter source="status" label="Status" any="Any status" options={INVOICE_BADGES} />
  </FilterBar>
);

/** Everyone's invoices, or those of one dealership's payer. */
export function InvoiceList({ businessId }: { businessId?: string }) {
  return (
    <RecordList<Invoice>
      resource="invoices"
      subject="invoices"
      sort={NEWEST_FIRST}
      {...(businessId
        ? { filter: { businessId }, perPage: 3 }
        : { syncWithLocation: true, filters: FILTERS })}
      empty={
        <Notice title="No invoices yet">
          The first comes with a subscription, or with a group’s first month.
        </Notice>
      }
    >
      {(invoice) => (
        <InvoiceRow
          invoice={invoice}
          payer={<Link to={paths.dealership(invoice.businessId)}>{invoice.payerName}</Link>}
        />
      )}
    </RecordList>
  );
}
