import { TEXTS } from '@forecourt/contracts';
import { validateEmail, required } from '../../shared/validation';
import { Field } from './Field';
import { FieldGrid } from './FieldGrid';

export function FullNameField() {
  return (
    <Field
      name="fullName"
      label="Full Name"
      autoComplete="name"
      validate={required(TEXTS.validation.fullNameRequired)}
    />
  );
}

export function PersonFields() {
  return (
    <FieldGrid>
      <FullNameField />
      <Field
        name="email"
        label="Email"
        type="email"
        autoComplete="username"
        helperText="The address that you log in with."
        validate={validateEmail}
      />
    </FieldGrid>
  );
}
