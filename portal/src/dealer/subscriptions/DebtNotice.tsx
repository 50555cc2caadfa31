import type { Wallet } from '@forecourt/contracts';
import { Alert } from '@mui/material';
import { formatMoney } from '../../shared/format';

export function DebtNotice({ billing }: { billing: Pick<Wallet, 'balance' | 'currency'> }) {
  const { balance, currency } = billing;
  if (balance >= 0) return null;
  return (
    <Alert severity="warning">
      Your wallet owes {formatMoney({ amount: -balance, currency })}, which your next invoice
      collects on top of its own total.
    </Alert>
  );
}
