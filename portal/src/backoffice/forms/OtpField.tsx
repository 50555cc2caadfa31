import { required } from '../../shared/validation';
import { Field, type FieldProps } from './Field';

/** Apps show a code in two groups, and people type it so. */
export const withoutSpaces = (code: string) => code.replaceAll(/\s/g, '');

export function OtpField({ inputMode = 'numeric', ...field }: FieldProps) {
  return (
    <Field
      {...field}
      autoComplete="one-time-code"
      validate={required('Enter the code.')}
      slotProps={{ htmlInput: { inputMode, autoCapitalize: 'none', spellCheck: false } }}
    />
  );
}
