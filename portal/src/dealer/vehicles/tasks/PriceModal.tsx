import { formatCount, LIMITS, TEXTS } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { NumberField } from '../../../backoffice/forms/NumberField';
import { SelectField } from '../../../backoffice/forms/SelectField';
import { parseNumber } from '../../../shared/format';
import { required } from '../../../shared/validation';
import { BulkProgress } from './BulkProgress';
import { useBulk } from './useBulk';

// Lowering is a choice of its own, as a phone's number pad has no minus.
const PRICE_CHANGES = {
  lowerBy: { label: 'Lower by an amount', action: 'changePriceBy', sign: -1, max: LIMITS.amount },
  lowerByPercent: {
    label: 'Lower by a percentage',
    action: 'changePriceByPercent',
    sign: -1,
    max: 99,
  },
  raiseBy: { label: 'Raise by an amount', action: 'changePriceBy', sign: 1, max: LIMITS.amount },
  raiseByPercent: {
    label: 'Raise by a percentage',
    action: 'changePriceByPercent',
    sign: 1,
    max: 100,
  },
  set: { label: 'Set one price', action: 'setPrice', sign: 1, max: LIMITS.amount },
} as const;

interface PriceValues {
  change: keyof typeof PRICE_CHANGES;
  amount: string;
}

export function PriceModal({ ids, onClose }: { ids: string[]; onClose: () => void }) {
  const bulk = useBulk();

  function reprice({ change, amount }: PriceValues) {
    const { action, sign } = PRICE_CHANGES[change];
    return bulk.run({ ids, action, amount: sign * (parseNumber(amount) ?? 0) });
  }

  return (
    <FormModal<PriceValues>
      title={`Change the price of ${formatCount(ids.length, 'vehicle')}`}
      intro="Buyers see the new prices at once. Each car keeps the old one in its price history."
      defaults={{ change: 'lowerBy', amount: '' }}
      submitLabel="Change prices"
      onSubmit={reprice}
      onClose={onClose}
    >
      <PriceFields />
      <BulkProgress {...bulk} />
    </FormModal>
  );
}

function PriceFields() {
  const { action, max } = PRICE_CHANGES[useWatch<PriceValues, 'change'>({ name: 'change' })];
  const isPercent = action === 'changePriceByPercent';
  const isFixed = action === 'setPrice';
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: '8px 12px', mt: 1 }}>
      <SelectField
        name="change"
        label="Change"
        choices={Object.entries(PRICE_CHANGES).map(([value, { label }]) => [value, label])}
      />
      <NumberField
        name="amount"
        label={isPercent ? 'Percentage' : 'Amount'}
        unit={isPercent ? '%' : '$'}
        rule={{ min: isFixed ? 0 : 0.01, max, decimals: 2, example: isPercent ? '5' : '500' }}
        validate={required(TEXTS.validation.required)}
      />
    </Box>
  );
}
