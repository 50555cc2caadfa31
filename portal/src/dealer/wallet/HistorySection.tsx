import type { WalletEntry } from '@forecourt/contracts';
import In from '@mui/icons-material/AddRounded';
import Out from '@mui/icons-material/RemoveRounded';
import { Typography } from '@mui/material';
import { NEWEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { Row, RowIcon, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { Section } from '../../backoffice/ui/Section';
import { formatDay, formatMoney, joinFacts } from '../../shared/format';
import { Notice } from '../../shared/ui/Notice';

function causeOf({ kind, amount, description }: WalletEntry): string {
  if (kind === 'credit') return `Credit from the operator: ${description}`;
  if (kind === 'debit') return `Taken by the operator: ${description}`;
  if (kind === 'invoice')
    return `${amount < 0 ? 'Spent on' : 'Credited by'} ${description.replace('Invoice', 'invoice')}`;
  return description || 'Adjustment';
}

function EntryRow({ entry }: { entry: WalletEntry }) {
  const { amount, balance, currency, createdAt } = entry;
  return (
    <Row icon={<RowIcon icon={amount < 0 ? Out : In} />}>
      <RowTitle
        title={`${amount < 0 ? '−' : '+'}${formatMoney({ amount: Math.abs(amount), currency })}`}
      />
      <Typography variant="body2">{causeOf(entry)}</Typography>
      <RowNote>
        {joinFacts(formatDay(createdAt), `Balance ${formatMoney({ amount: balance, currency })}`)}
      </RowNote>
    </Row>
  );
}

export function HistorySection() {
  return (
    <Section title="Balance history">
      <RecordList<WalletEntry>
        resource="wallet-entries"
        subject="history"
        sort={NEWEST_FIRST}
        perPage={6}
        empty={
          <Notice title="No credit yet">Top up, and your next invoices are paid from it.</Notice>
        }
      >
        {(entry) => <EntryRow entry={entry} />}
      </RecordList>
    </Section>
  );
}
