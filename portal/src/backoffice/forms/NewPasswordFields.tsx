import { LIMITS, TEXTS } from '@forecourt/contracts';
import { useFormState } from 'react-hook-form';
import { validatePassword } from '../../shared/validation';
import { FieldGrid } from './FieldGrid';
import { PasswordField } from './PasswordField';

export interface NewPassword {
  password: string;
  confirmPassword: string;
}

export const BLANK_PASSWORDS: NewPassword = { password: '', confirmPassword: '' };

function validateConfirmation(text: string, { password }: Record<string, unknown>) {
  if (text === '') return TEXTS.validation.confirmPasswordRequired;
  return text === password ? validatePassword(text) : TEXTS.validation.passwordsMustMatch;
}

interface Props {
  rule: (password: string) => string | undefined;
  label?: string;
  autoFocus?: boolean;
}

export function NewPasswordFields({ rule, label = 'Password', autoFocus }: Props) {
  const { touchedFields } = useFormState<NewPassword>();
  return (
    <FieldGrid>
      <PasswordField
        name="password"
        label={label}
        autoComplete="new-password"
        autoFocus={autoFocus}
        helperText={`At least ${LIMITS.password.minLength} characters.`}
        validate={rule}
        deps={touchedFields.confirmPassword ? ['confirmPassword'] : []}
      />
      <PasswordField
        name="confirmPassword"
        label={`Confirm ${label}`}
        autoComplete="new-password"
        validate={validateConfirmation}
      />
    </FieldGrid>
  );
}
