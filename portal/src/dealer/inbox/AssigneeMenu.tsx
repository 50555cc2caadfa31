import type { InboxItem } from '@forecourt/contracts';
import { TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useDealerProvider } from '../providers/data-provider';
import { useUpdateInboxItem } from './useUpdateInboxItem';

const TEAM_FRESH_MS = 30_000;

/** Shows who has an offer, and hands it to someone else. */
export function AssigneeMenu({ item, label }: { item: InboxItem; label: string }) {
  const dataProvider = useDealerProvider();
  const { businessId, assignee } = item;
  const { data: team } = useQuery({
    queryKey: ['assignees', businessId],
    queryFn: () => dataProvider.getAssignees(businessId),
    staleTime: TEAM_FRESH_MS,
  });
  const [update, { isPending, variables }] = useUpdateInboxItem(item.id);

  const members = team?.members ?? [];
  const isListed = !assignee || members.some(({ id }) => id === assignee.id);
  return (
    <TextField
      select
      size="small"
      disabled={!item.canAssign}
      title={item.canAssign ? undefined : 'Only an owner or manager can reassign this deal.'}
      value={(isPending ? variables.data?.assigneeId : assignee?.id) ?? ''}
      onChange={({ target }) =>
        void update('inbox', { data: { assigneeId: target.value || null } })
      }
      slotProps={{ select: { native: true }, htmlInput: { 'aria-label': label } }}
    >
      <option value="">Unassigned</option>
      {(isListed ? members : [...members, assignee]).map(({ id, fullName }) => (
        <option key={id} value={id}>
          {id === team?.myId ? `${fullName} (you)` : fullName}
        </option>
      ))}
    </TextField>
  );
}
