import { Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { ConnectionNotice } from '../../backoffice/billing/ConnectionNotice';
import { describeCard, describeGroupPrice } from '../../backoffice/billing/labels';
import { Section, SectionBody } from '../../backoffice/ui/Section';
import { formatMoney } from '../../shared/format';
import { Loaded } from '../../shared/ui/Loaded';
import { useOpsProvider } from '../data/data-provider';
import { Facts } from '../ui/Facts';
import { AdjustButton } from './AdjustButton';
import { InvoiceGroupButton } from './InvoiceGroupButton';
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
