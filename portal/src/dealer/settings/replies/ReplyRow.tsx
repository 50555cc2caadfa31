import type { SavedReply } from '@forecourt/contracts';
import { useDelete, useUpdate } from 'react-admin';
import { useRecord } from '../../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../../backoffice/forms/FormModalButton';
import { Row, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { ReplyFields, type ReplyValues } from './ReplyFields';

export function ReplyRow() {
  const { id, title, body } = useRecord<SavedReply>();
  const [update] = useUpdate<SavedReply>('saved-replies', { id }, { returnPromise: true });
  const [deleteOne] = useDelete('saved-replies', { id }, { returnPromise: true });
  const done = useRefreshAndNotify('saved-replies');

  const actions = (
    <>
      <FormModalButton<ReplyValues>
        label="Edit"
        title="Edit saved reply"
        defaults={{ title, body }}
        submitLabel="Save"
        onSubmit={(data) => update('saved-replies', { data }).then(() => done('Reply saved.'))}
      >
        <ReplyFields />
      </FormModalButton>
      <FormModalButton
        label="Delete"
        isDestructive
        title="Delete this reply?"
        intro={`“${title}” goes for the whole team. Messages that used it stay as they are.`}
        onSubmit={() => deleteOne().then(() => done('Reply deleted.'))}
      />
    </>
  );
  return (
    <Row actions={actions}>
      <RowTitle title={title} />
      <RowNote>
        <span style={{ whiteSpace: 'pre-wrap' }}>{body}</span>
      </RowNote>
    </Row>
  );
}
