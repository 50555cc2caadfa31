import { Field } from '../../backoffice/forms/Field';
import { required } from '../../shared/validation';

export function ReasonField({ hint, isOptional }: { hint: string; isOptional?: boolean }) {
  return (
    <Field
      autoFocus
      multiline
      minRows={2}
      name="reason"
      label={isOptional ? 'Reason (optional)' : 'Reason'}
      helperText={hint}
      validate={isOptional ? undefined : required('Give a reason.')}
    />
  );
}
