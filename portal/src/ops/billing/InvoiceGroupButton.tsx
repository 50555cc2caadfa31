import { useNotify } from 'react-admin';
import { describeGroupSum } from '../../backoffice/billing/labels';
import { FormModal } from '../../backoffice/forms/FormModal';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { formatMoney } from '../../shared/format';
import { invoiceGroup } from './actions';

interface Props {
  businessId: string;
  dealerships: number;
  price: number;
  currency: string;
}

export function InvoiceGroupButton({ businessId, dealerships, price, currency }: Props) {
  const done = useRefreshAndNotify('wallets', 'invoices');
  const notify = useNotify();

  async function send() {
    const { invoice, isNew } = await invoiceGroup(businessId);
    const named = `${invoice.number} for ${formatMoney({ amount: invoice.total, currency })}`;
    await done(isNew ? `Invoice ${named} was sent.` : undefined);
    if (!isNew)
      notify(`Nothing was sent. This month already has invoice ${named}.`, { type: 'info' });
  }

  return (
    <ModalButton label="Invoice this month">
      {(close) => (
        <FormModal
          title="Invoice this month"
          intro={`For a group that joined after the first. It is charged the whole month, and never twice for the same one: ${describeGroupSum(dealerships, price, currency)}. One that a subscription still pays for is left out.`}
          submitLabel="Send the invoice"
          onClose={close}
          onSubmit={() => send().then(close)}
        />
      )}
    </ModalButton>
  );
}
