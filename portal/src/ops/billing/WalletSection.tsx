import { LIMITS, type Wallet } from '@forecourt/contracts';
import { Stack } from '@mui/material';
import { useState } from 'react';
import { ConnectionNotice } from '../../backoffice/billing/ConnectionNotice';
import { describeCard, describeGroupPrice } from '../../backoffice/billing/words';
import { FormModal } from '../../backoffice/FormModal';
import { ModalButton } from '../../backoffice/ModalButton';
import { Section, SectionBody } from '../../backoffice/Section';
import { useDone } from '../../backoffice/useDone';
import { unitOf } from '../../dealer/offers/amount-rule';
import { Field } from '../../dealer/forms/Field';
import { FigureField } from '../../dealer/vehicles/FigureField';
import { newClientId } from '../../shared/api/client-id';
import { formatMoney, parseFigure } from '../../shared/format';
import { Loaded } from '../../shared/ui/Loaded';
import { required } from '../../shared/validation';
import { Facts } from '../dealerships/Facts';
import { addCredit, invoiceGroup, useWallet } from './actions';
import { InvoiceList } from './InvoiceList';

const CREDIT = { min: 0.01, max: LIMITS.billing.credit, decimals: 2, example: '25' };

interface Props {
  businessId: string;
  wallet: Wallet;
  onClose: () => void;
}

export function WalletSection({ businessId }: { businessId: string }) {
  const query = useWallet(businessId);
  const wallet = query.data;
  const actions = wallet && wallet.connection !== 'off' && (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
      {Boolean(wallet.group?.price) && (
        <ModalButton label="Invoice this month">
          {(close) => <InvoiceModal businessId={businessId} onClose={close} />}
        </ModalButton>
      )}
      <ModalButton label="Add credit">
        {(close) => <CreditModal businessId={businessId} wallet={wallet} onClose={close} />}
      </ModalButton>
    </Stack>
  );

  return (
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
  );
}

function CreditModal({ businessId, wallet, onClose }: Props) {
  const done = useDone('wallets');
  // One for as long as the modal is open, so that trying again after a failure cannot give it twice.
  const [clientId] = useState(newClientId);
  return (
    <FormModal<Record<'amount' | 'reason', string>>
      title="Add credit"
      intro="The next invoices spend it. It cannot be withdrawn."
      defaults={{ amount: '', reason: '' }}
      submitLabel="Give credit"
      onClose={onClose}
      onSubmit={async ({ amount, reason }) => {
        await addCredit(businessId, { amount: parseFigure(amount), reason, clientId });
        await done('The credit is in the wallet.');
        onClose();
      }}
    >
      <FigureField
        autoFocus
        name="amount"
        label="Amount"
        rule={CREDIT}
        unit={unitOf(wallet.currency)}
        validate={required('Type an amount.')}
      />
      <Field
        name="reason"
        label="Reason"
        helperText="The owners see it in their wallet."
        validate={required('Give a reason.')}
      />
    </FormModal>
  );
}

function InvoiceModal({ businessId, onClose }: Omit<Props, 'wallet'>) {
  const done = useDone('wallets', 'invoices');
  return (
    <FormModal
      title="Invoice this month"
      intro="For a group that joined after the first. It is charged the whole month, and never twice for the same one."
      submitLabel="Send the invoice"
      onClose={onClose}
      onSubmit={async () => {
        await invoiceGroup(businessId);
        await done('This month is invoiced.');
        onClose();
      }}
    />
  );
}
