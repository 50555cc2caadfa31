import type { SavedReply } from '@forecourt/contracts';
import { Field } from '../../../backoffice/forms/Field';
import { required } from '../../../shared/validation';

export type ReplyValues = Omit<SavedReply, 'id'>;

export function ReplyFields() {
  return (
    <>
      <Field
        autoFocus
        name="title"
        label="Name"
        autoComplete="off"
        helperText="Only your team sees this."
        validate={required('Give the reply a name.')}
      />
      <Field
        multiline
        minRows={4}
        name="body"
        label="Reply"
        helperText="{name} becomes the buyer’s first name, and {car} the car."
        validate={required('Type the reply.')}
      />
    </>
  );
}
