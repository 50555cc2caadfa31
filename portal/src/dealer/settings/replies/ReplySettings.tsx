import { LIMITS, type SavedReply } from '@forecourt/contracts';
import Add from '@mui/icons-material/AddRounded';
import { RecordList } from '../../../backoffice/lists/RecordList';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { Section } from '../../../backoffice/ui/Section';
import { Notice } from '../../../shared/ui/Notice';
import { useIsGated } from '../useIsGated';
import { ReplyModal } from './ReplyModal';
import { ReplyRow } from './ReplyRow';

const BY_TITLE = { field: 'title', order: 'ASC' } as const;

export default function ReplySettings() {
  if (useIsGated()) {
    return (
      <Notice title="Saved replies are not available">
        You can use them while this dealership is open for trade.
      </Notice>
    );
  }
  return (
    <Section
      title="Saved replies"
      about="Answers that you give often. Anyone on the team can pick one in a conversation, and change it before sending."
      action={
        <ModalButton label="New reply" variant="contained" startIcon={<Add />}>
          {(close) => <ReplyModal onClose={close} />}
        </ModalButton>
      }
    >
      <RecordList<SavedReply>
        resource="saved-replies"
        subject="saved replies"
        sort={BY_TITLE}
        perPage={LIMITS.chat.savedReplies}
        empty={
          <Notice title="No saved replies yet">
            Start with your opening hours, or how to book a test drive.
          </Notice>
        }
      >
        {(reply) => <ReplyRow reply={reply} />}
      </RecordList>
    </Section>
  );
}
