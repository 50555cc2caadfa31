import type { SavedReply } from '@forecourt/contracts';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { required } from '../../../shared/validation';
import { Field } from '../../../backoffice/forms/Field';
import { saveReply, type ReplyValues } from './actions';

/** Makes a new reply, unless it is given one. */
export function ReplyModal({ reply, onClose }: { reply?: SavedReply; onClose: () => void }) {
  const done = useRefreshAndNotify('saved-replies');

  async function save(values: ReplyValues) {
    await saveReply(values, reply?.id);
    await done('Reply saved.');
    onClose();
  }

  return (
    <FormModal<ReplyValues>
      title={reply ? 'Edit saved reply' : 'New saved reply'}
      defaults={{ title: reply?.title ?? '', body: reply?.body ?? '' }}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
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
    </FormModal>
  );
}
