import type { SavedReply } from '@forecourt/contracts';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { Row, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { deleteReply } from './actions';
import { ReplyModal } from './ReplyModal';

export function ReplyRow({ reply }: { reply: SavedReply }) {
  const done = useRefreshAndNotify('saved-replies');
  const actions = (
    <>
      <ModalButton label="Edit">
        {(close) => <ReplyModal reply={reply} onClose={close} />}
      </ModalButton>
      <ModalButton label="Delete">
        {(close) => (
          <FormModal
            isDestructive
            title="Delete this reply?"
            intro={`“${reply.title}” goes for the whole team. Messages that used it stay as they are.`}
            submitLabel="Delete"
            onSubmit={() => deleteReply(reply.id).then(() => done('Reply deleted.'))}
            onClose={close}
          />
        )}
      </ModalButton>
    </>
  );
  return (
    <Row actions={actions}>
      <RowTitle title={reply.title} />
      <RowNote>
        <span style={{ whiteSpace: 'pre-wrap' }}>{reply.body}</span>
      </RowNote>
    </Row>
  );
}
