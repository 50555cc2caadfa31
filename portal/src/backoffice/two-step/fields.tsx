import { TEXTS } from '@forecourt/contracts';
import { Field } from '../forms/Field';
import { PasswordField } from '../forms/PasswordField';
import { required } from '../../shared/validation';

/** Apps show a code in two groups, and people type it so. */
export const withoutSpaces = (code: string) => code.replaceAll(/\s/g, '');

export function OwnPasswordField({ name = 'password', label = 'Password' }) {
  return (
    <PasswordField
      autoFocus
      name={name}
      label={label}
      autoComplete="current-password"
      validate={required(TEXTS.validation.passwordRequired)}
    />
  );
}

interface CodeProps {
  name: string;
  label: string;
  hint: string;
  inputMode: 'numeric' | 'text';
}

export function OtpField({ name, label, hint, inputMode }: CodeProps) {
  return (
    <Field
      name={name}
      label={label}
      helperText={hint}
      autoComplete="one-time-code"
      validate={required('Enter the code.')}
      slotProps={{ htmlInput: { inputMode, autoCapitalize: 'none', spellCheck: false } }}
    />
  );
}
