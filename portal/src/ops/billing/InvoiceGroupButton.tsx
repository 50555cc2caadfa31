import { useNotify } from 'react-admin';
import { describeGroupSum } from '../../backoffice/billing/labels';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { formatMoney } from '../../shared/format';
import { useOpsProvider } from '../data/data-provider';

interface Props {
  businessId: string;
  dealerships: number;
  price: number;
  currency: string;
}

export function InvoiceGroupButton({ businessId, dealerships, price, currency }: Props) {
  const dataProvider = useOpsProvider();
  const done = useRefreshAndNotify('wallets', 'invoices');
  const notify = useNotify();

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
      intro={`For a group that joined after the first. It is charged the whole month, and never twice for the same one: ${describeGroupSum(dealerships, price, currency)}. One that a subscription still pays for is left out.`}
      submitLabel="Send the invoice"
      onSubmit={send}
    />
  );
}
