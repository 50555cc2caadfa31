import type { Invoice } from '@forecourt/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useListContext } from 'react-admin';
import { InvoiceRow } from '../../backoffice/billing/InvoiceRow';
import { NEWEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { Section } from '../../backoffice/ui/Section';
import { refresh } from '../../shared/api/query-client';
import { Notice } from '../../shared/ui/Notice';
import { BILLING } from './queries';

/** An invoice is paid in another tab, and Stripe's word of that takes a moment. */
const REFRESH_MS = 5000;

export function InvoicesSection({ onlyOpen = false }: { onlyOpen?: boolean }) {
  return (
    <Section title={onlyOpen ? 'To pay' : 'Invoices'}>
      <RecordList<Invoice>
        resource="invoices"
        subject="invoices"
        sort={NEWEST_FIRST}
        perPage={6}
        filter={onlyOpen ? { status: 'open' } : undefined}
        refetchInterval={REFRESH_MS}
        filters={<RefreshTotals />}
        empty={
          <Notice title={onlyOpen ? 'All is paid' : 'No invoices yet'}>
            Each one will be here, with its PDF.
          </Notice>
        }
      >
        {(invoice) => <InvoiceRow invoice={invoice} />}
      </RecordList>
    </Section>
  );
}

/** The list is cheap to poll, and the totals are not, since they ask Stripe. So they follow it. */
function RefreshTotals() {
  const queryClient = useQueryClient();
  const statuses = useListContext<Invoice>()
    .data?.map(({ id, status }) => id + status)
    .join();
  const seen = useRef(statuses);
  useEffect(() => {
    if (seen.current !== undefined && seen.current !== statuses) {
      void refresh(queryClient, BILLING);
      void refresh(queryClient, 'wallet-entries');
    }
    seen.current = statuses;
  }, [queryClient, statuses]);
  return null;
}
