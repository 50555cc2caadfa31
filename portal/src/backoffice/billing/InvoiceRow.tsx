import type { Invoice } from '@forecourt/contracts';
import Receipt from '@mui/icons-material/ReceiptLongOutlined';
import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDay, formatMoney, joinFacts } from '../../shared/format';
import { Badge, type BadgeProps } from '../../shared/ui/Badge';
import { Row, RowIcon, RowNote, RowTitle } from '../lists/Row';

export const INVOICE_BADGES: Record<string, BadgeProps> = {
  open: { tone: 'warning', label: 'Open' },
  paid: { tone: 'positive', label: 'Paid' },
  void: { tone: 'neutral', label: 'Void' },
  uncollectible: { tone: 'danger', label: 'Written off' },
};

function badgeOf({ status, hasFailed }: Invoice): BadgeProps {
  if (hasFailed) return { tone: 'danger', label: 'Payment failed' };
  return INVOICE_BADGES[status] ?? { tone: 'neutral', label: status };
}

/** `payer` is for a list that spans dealerships, whose reader is not the one who pays. */
export function InvoiceRow({ invoice, payer }: { invoice: Invoice; payer?: ReactNode }) {
  const { number, description, total, creditUsed, amountRemaining, pdfUrl, payUrl, dueAt } =
    invoice;
  const money = (amount: number) => formatMoney({ amount, currency: invoice.currency });
  const actions = (
    <>
      {payUrl && !payer && (
        <Button variant="contained" href={payUrl} target="_blank" rel="noreferrer">
          Pay {money(amountRemaining)}
        </Button>
      )}
      {pdfUrl && (
        <Button
          variant="outlined"
          href={pdfUrl}
          target="_blank"
          rel="noreferrer"
          aria-label={`PDF of invoice ${number}`}
        >
          PDF
        </Button>
      )}
    </>
  );
  return (
    <Row icon={<RowIcon icon={Receipt} />} actions={actions}>
      <RowTitle title={money(total)}>
        <Badge {...badgeOf(invoice)} />
        {payer}
      </RowTitle>
      <Typography variant="body2">{description}</Typography>
      <RowNote>
        {joinFacts(
          formatDay(invoice.createdAt),
          `Invoice ${number}`,
          creditUsed > 0 && `${money(creditUsed)} from the wallet`,
          invoice.debtAdded > 0 && `Plus ${money(invoice.debtAdded)} that the wallet owed`,
          payUrl && dueAt && `Due ${formatDay(dueAt)}`,
        )}
      </RowNote>
    </Row>
  );
}
