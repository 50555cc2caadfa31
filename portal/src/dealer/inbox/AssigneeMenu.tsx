import type { InboxItem } from '@forecourt/contracts';
import { TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { readAssignees } from './actions';
import { useItemChange } from './useInboxItem';

const TEAM_FRESH_MS = 30_000;

/** Shows who has an offer, and hands it to someone else. */
export function AssigneeMenu({ item, label }: { item: InboxItem; label: string }) {
  const { businessId, assignee } = item;
  const { data: team } = useQuery({
    queryKey: ['assignees', businessId],
    queryFn: () => readAssignees(businessId),
    staleTime: TEAM_FRESH_MS,
  });
  const { mutate, isPending, variables } = useItemChange(item.id);

  const members = team?.members ?? [];
  const isListed = !assignee || members.some(({ id }) => id === assignee.id);
  return (
    <TextField
      select
      fullWidth
      size="small"
      disabled={!item.canAssign}
      title={item.canAssign ? undefined : 'Only an owner or manager can reassign this deal.'}
      value={(isPending ? variables.assigneeId : assignee?.id) ?? ''}
      onChange={({ target }) => mutate({ assigneeId: target.value || null })}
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
