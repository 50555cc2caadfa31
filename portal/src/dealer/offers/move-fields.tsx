import type { Offer } from '@forecourt/contracts';
import { Checkbox, FormControlLabel } from '@mui/material';
import { useController } from 'react-hook-form';
import { formatPrice, parseFigure } from '../../shared/format';
import { counterProblem } from '../../shared/offer/counter-problem';
import { required } from '../../shared/validation';
import { Field } from '../forms/Field';
import { FigureField } from '../vehicles/FigureField';
import { AMOUNT, unitOf } from './amount-rule';

/** Named as the server names them, so that its refusals land on their fields. */
export const BLANK_MOVE = { amount: '', reason: '', disputeReason: '', inviteBack: true };
export type MoveValues = typeof BLANK_MOVE;

export function CounterField({ offer }: { offer: Offer }) {
  const { currency, vehicle } = offer;
  return (
    <FigureField
      autoFocus
      name="amount"
      label="Your counter-offer"
      rule={AMOUNT}
      unit={unitOf(currency)}
      helperText={`Asking price: ${formatPrice({ price: vehicle.askingPrice, currency })}`}
      validate={(text) => {
        const amount = parseFigure(text);
        return amount === null ? 'Type your figure.' : counterProblem(amount, offer, 'business');
      }}
    />
  );
}

export function CancelFields() {
  const { field } = useController<MoveValues, 'inviteBack'>({ name: 'inviteBack' });
  return (
    <>
      <Field
        multiline
        minRows={2}
        name="reason"
        label="Reason (optional)"
        helperText="The buyer reads it."
      />
      <FormControlLabel
        label="Invite back any buyers who were outbid"
        control={<Checkbox checked={field.value} onChange={field.onChange} />}
      />
    </>
  );
}

export function DisputeField() {
  return (
    <Field
      autoFocus
      multiline
      minRows={3}
      name="disputeReason"
      label="What went wrong?"
      helperText="The operator and the buyer read it."
      validate={required('Say what is wrong with the deal.')}
    />
  );
}
