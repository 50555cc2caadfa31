import type { Wallet } from '@forecourt/contracts';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { ConnectionNotice } from '../../backoffice/billing/ConnectionNotice';
import { describeGroupPrice } from '../../backoffice/billing/labels';
import { hasCode } from '../../shared/api/api-error';
import { formatMoney } from '../../shared/format';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { AddressSection } from '../billing/AddressSection';
import { CardSection } from '../billing/CardSection';
import { InvoicesSection } from '../billing/InvoicesSection';
import { useWallet } from '../billing/queries';
import { HistorySection } from './HistorySection';
import { TopUpButton } from './TopUpButton';

const twoColumns = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', md: 'repeat(2, minmax(0, 1fr))' },
  gap: 2,
};

export default function WalletPage() {
  const query = useWallet();
  return (
    <Box className="stack" sx={{ maxWidth: 1100 }}>
      <PageTitle>Wallet</PageTitle>
      <h1>Wallet</h1>
      {hasCode(query.error, 'not_the_payer') ? (
        <Notice title="Your group has one wallet">{query.error.message}</Notice>
      ) : (
        <Loaded query={query} subject="wallet">
          {(wallet) => <Contents wallet={wallet} />}
        </Loaded>
      )}
    </Box>
  );
}

function Contents({ wallet }: { wallet: Wallet }) {
  const { balance, totalPayable, currency, address, group, connection } = wallet;
  if (connection === 'off') return <ConnectionNotice connection={connection} />;
  const money = (amount: number) => formatMoney({ amount, currency });

  return (
    <>
      <ConnectionNotice connection={connection} />
      {group && <p className="muted">{describeGroupPrice(group, currency)}</p>}
      <Box sx={twoColumns}>
        <Tile
          title="Balance"
          figure={money(balance)}
          note={
            balance < 0
              ? 'You owe this, and your next invoice collects it.'
              : 'Your next invoices spend it first.'
          }
        >
          <TopUpButton currency={currency} />
        </Tile>
        <Tile
          title="Total payable"
          figure={money(totalPayable)}
          note={totalPayable > 0 ? 'Pay the open invoices below.' : 'Nothing is open.'}
        />
        <CardSection billing={wallet} />
        <AddressSection address={address} />
      </Box>
      <Box sx={{ ...twoColumns, alignItems: 'start' }}>
        <InvoicesSection />
        <HistorySection />
      </Box>
    </>
  );
}

function Tile(props: { title: string; figure: string; note: string; children?: ReactNode }) {
  return (
    <section className="panel spread" aria-label={props.title}>
      <div>
        <h2>{props.title}</h2>
        <p className="figure">{props.figure}</p>
        <p className="muted">{props.note}</p>
      </div>
      {props.children}
    </section>
  );
}
