import type { ComponentProps } from 'react';
import { Field } from '../forms/Field';

type Props = Omit<ComponentProps<typeof Field>, 'label'> & { currency: string };

export function AmountField({ currency, ...field }: Props) {
  return (
    <Field {...field} label={`Your offer (${currency})`} inputMode="decimal" autoComplete="off" />
  );
}
