import { useNotify, useUpdate } from 'react-admin';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';

interface InboxChange {
  id: string;
  assigneeId: string | null;
  needsReply: boolean;
}

export function useUpdateInboxItem(id: string) {
  const done = useRefreshAndNotify('inbox', 'assignees');
  const notify = useNotify();
  return useUpdate<InboxChange>(
    'inbox',
    { id },
    {
      onError: (error) => notify(error.message, { type: 'error' }),
      // A refusal can mean that the person has left the team.
      onSettled: () => done(),
    },
  );
}
