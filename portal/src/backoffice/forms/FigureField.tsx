import { InputAdornment } from '@mui/material';
import { Field, type FieldProps } from './Field';
import { figureProblem, keypadFor, type FigureRule } from './figure-rules';

interface Props extends FieldProps {
  rule: FigureRule;
  unit?: '$' | '%';
}

/** `validate` adds to the rule, and is asked once the text is blank or a figure within it. */
export function FigureField({ rule, unit, validate, ...field }: Props) {
  return (
    <Field
      {...field}
      autoComplete="off"
      validate={(text, values) => figureProblem(text, rule) ?? validate?.(text, values)}
      slotProps={{
        htmlInput: { inputMode: keypadFor(rule) },
        input: {
          startAdornment: unit === '$' && <InputAdornment position="start">$</InputAdornment>,
          endAdornment: unit === '%' && <InputAdornment position="end">%</InputAdornment>,
        },
      }}
    />
  );
}
