import { Field, type FieldProps } from './Field';

interface Props extends FieldProps {
  /** Each value, with its label. */
  choices: (readonly [string, string])[];
}

/** A native menu, which a phone shows as its own picker. */
export function SelectField({ choices, ...field }: Props) {
  return (
    <Field {...field} select slotProps={{ select: { native: true }, inputLabel: { shrink: true } }}>
      {choices.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Field>
  );
}
