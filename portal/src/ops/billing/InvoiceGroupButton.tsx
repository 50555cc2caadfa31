import type { Wallet } from '@forecourt/contracts';
import { useNotify } from 'react-admin';
import { describeGroupSum } from '../../backoffice/billing/labels';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { formatMoney } from '../../shared/format';
import { useOpsProvider } from '../data/data-provider';

export function InvoiceGroupButton({ businessId, wallet }: { businessId: string; wallet: Wallet }) {
  const { group, currency } = wallet;
  const dataProvider = useOpsProvider();
  const done = useRefreshAndNotify('wallets', 'invoices');
  const notify = useNotify();
  if (!group?.priceThisMonth) return null;

  async function send() {
    const { invoice, isNew } = await dataProvider.invoiceGroup(businessId);
    const named = `${invoice.number} for ${formatMoney({ amount: invoice.total, currency })}`;
    await done(isNew ? `Invoice ${named} was sent.` : undefined);
    if (!isNew)
      notify(`Nothing was sent. This month already has invoice ${named}.`, { type: 'info' });
  }

  return (
    <FormModalButton
      label="Invoice this month"
      title="Invoice this month"
      intro={`For a group that joined after the first. It is charged the whole month, and never twice for the same one: ${describeGroupSum(group.dealerships, group.priceThisMonth, currency)}. One that a subscription still pays for is left out.`}
      submitLabel="Send the invoice"
      onSubmit={send}
    />
  );
}
