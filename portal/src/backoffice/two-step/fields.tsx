import { TEXTS } from '@forecourt/contracts';
import { PasswordField } from '../forms/PasswordField';
import { required } from '../../shared/validation';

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
