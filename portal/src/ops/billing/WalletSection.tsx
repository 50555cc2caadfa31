import type { Wallet } from '@forecourt/contracts';
import { Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { ConnectionNotice } from '../../backoffice/billing/ConnectionNotice';
import {
  describeCard,
  describeGroupPrice,
  describeGroupSum,
} from '../../backoffice/billing/labels';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { Section, SectionBody } from '../../backoffice/ui/Section';
import { formatMoney } from '../../shared/format';
import { Loaded } from '../../shared/ui/Loaded';
import { useOpsProvider } from '../data/data-provider';
import { Facts } from '../ui/Facts';
import { AdjustButton } from './AdjustButton';
import { InvoiceList } from './InvoiceList';
import { SubscriptionSection } from './SubscriptionSection';

export function WalletSection({ businessId }: { businessId: string }) {
  const { getWallet } = useOpsProvider();
  const query = useQuery({
    queryKey: ['wallets', businessId],
    queryFn: () => getWallet(businessId),
  });
  const wallet = query.data;
  const actions = wallet && wallet.connection !== 'off' && (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
      <InvoiceGroupButton businessId={businessId} wallet={wallet} />
      <AdjustButton businessId={businessId} kind="credit" currency={wallet.currency} />
      {wallet.balance > 0 && (
        <AdjustButton businessId={businessId} kind="debit" currency={wallet.currency} />
      )}
    </Stack>
  );

  return (
    <>
      {wallet?.subscription && (
        <SubscriptionSection businessId={businessId} subscription={wallet.subscription} />
      )}
      <Section
        title="Wallet"
        about={wallet?.group && describeGroupPrice(wallet.group, wallet.currency)}
        action={actions}
      >
        <SectionBody>
          <Loaded query={query} subject="wallet">
            {({ balance, totalPayable, currency, paymentMethod, connection }) => (
              <div className="stack">
                <ConnectionNotice connection={connection} />
                <Facts
                  facts={{
                    Balance: formatMoney({ amount: balance, currency }),
                    'Total payable': formatMoney({ amount: totalPayable, currency }),
                    Card: paymentMethod ? describeCard(paymentMethod) : 'None',
                  }}
                />
              </div>
            )}
          </Loaded>
        </SectionBody>
        <InvoiceList businessId={businessId} />
      </Section>
    </>
  );
}

function InvoiceGroupButton({ businessId, wallet }: { businessId: string; wallet: Wallet }) {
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
