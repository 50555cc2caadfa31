import { AUDIT_ACTIONS, type AuditEvent } from '@forecourt/contracts';
import Refresh from '@mui/icons-material/RefreshRounded';
import { Chip, IconButton } from '@mui/material';
import { useListContext } from 'react-admin';
import { FilterBar, MenuFilter, useListFilter } from '../lists/filters';

// A kind of record that is missing here goes by its own name.
const KIND_LABELS: Record<string, string> = {
  vehicle: 'Cars',
  offer: 'Offers',
  auction: 'Auctions',
  feed: 'Feed settings',
  run: 'Feed runs',
  member: 'Team',
  invitation: 'Invitations',
  key: 'Delegate keys',
  apiKey: 'API keys',
  webhook: 'Webhooks',
  syndication: 'Advertising',
  brand: 'Brand',
  billing: 'Billing',
  buyer: 'Buyers',
  rules: 'Offer rules',
  reply: 'Saved replies',
  lead: 'CRM leads',
  dealership: 'Dealership',
  person: 'Logins and profiles',
  operator: 'Operators',
};

const ACTIONS = Object.entries(AUDIT_ACTIONS).map(([action, label]) => ({
  action,
  label,
  kind: action.slice(0, action.indexOf('.')),
}));

/** Filters that are set by a click in the log. Any entry that they find holds the name to show. */
const CHIP_FILTERS: Record<string, (event?: AuditEvent) => string> = {
  actorId: (event) => `By ${event?.actor.name ?? 'one person'}`,
  keyId: (event) =>
    `Under ${event?.delegateKey ? `the key ${event.delegateKey.label}` : 'one key'}`,
};

export function AuditFilters({ omittedKinds }: { omittedKinds: string[] }) {
  const { data, isPlaceholderData, refetch } = useListContext<AuditEvent>();
  const { filter, change } = useListFilter();
  const found = isPlaceholderData ? undefined : data?.[0];
  const offered = ACTIONS.filter(({ kind }) => !omittedKinds.includes(kind));
  const ofKind = offered.filter(({ kind }) => !filter.recordKind || kind === filter.recordKind);

  return (
    <FilterBar>
      <MenuFilter
        source="recordKind"
        resets="action"
        label="Subject"
        any="Any subject"
        options={Object.fromEntries(
          offered.map(({ kind }) => [kind, { label: KIND_LABELS[kind] ?? kind }]),
        )}
      />
      <MenuFilter
        source="action"
        label="Action"
        any="Any action"
        options={Object.fromEntries(ofKind.map((option) => [option.action, option]))}
      />
      {Object.entries(CHIP_FILTERS).map(([source, describe]) => {
        const remove = () => change({ [source]: undefined });
        return (
          filter[source] && (
            <Chip key={source} label={describe(found)} onClick={remove} onDelete={remove} />
          )
        );
      })}
      <IconButton
        aria-label="Refresh"
        onClick={() => void refetch()}
        sx={{ display: { xs: 'none', sm: 'flex' }, ml: 'auto' }}
      >
        <Refresh fontSize="small" />
      </IconButton>
    </FilterBar>
  );
}
