import { LIMITS } from '@forecourt/contracts';
import Add from '@mui/icons-material/AddRounded';
import { useCreate } from 'react-admin';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../../backoffice/forms/FormModalButton';
import { RecordList } from '../../../backoffice/lists/RecordList';
import { Section } from '../../../backoffice/ui/Section';
import { Notice } from '../../../shared/ui/Notice';
import { useIsGated } from '../../session/current-user';
import { ReplyFields, type ReplyValues } from './ReplyFields';
import { ReplyRow } from './ReplyRow';

const BY_TITLE = { field: 'title', order: 'ASC' } as const;

export default function ReplySettings() {
  const [create] = useCreate<ReplyValues>('saved-replies', {}, { returnPromise: true });
  const done = useRefreshAndNotify('saved-replies');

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
        <FormModalButton<ReplyValues>
          label="New reply"
          button={{ variant: 'contained', startIcon: <Add /> }}
          title="New saved reply"
          defaults={{ title: '', body: '' }}
          submitLabel="Save"
          onSubmit={(data) => create('saved-replies', { data }).then(() => done('Reply saved.'))}
        >
          <ReplyFields />
        </FormModalButton>
      }
    >
      <RecordList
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
        <ReplyRow />
      </RecordList>
    </Section>
  );
}
