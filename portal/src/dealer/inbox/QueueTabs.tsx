import { Tab, Tabs } from '@mui/material';
import { useCanAccess } from 'react-admin';
import { useListFilter, type Filter } from '../../backoffice/lists/filters';
import { Notice } from '../../shared/ui/Notice';

interface Queue {
  label: string;
  waiting?: string;
  assignment?: string;
  /** Says why it has nothing, where that is no fault of a filter. */
  empty?: [title: string, advice: string];
}

const QUEUES: Queue[] = [
  { label: 'All' },
  {
    label: 'Waiting',
    waiting: 'true',
    empty: ['Nobody is waiting', 'New offers and messages appear here as they arrive.'],
  },
  {
    label: 'Mine',
    assignment: 'mine',
    empty: ['Nothing is assigned to you', 'Take an offer by choosing your name in its row.'],
  },
  {
    label: 'Unassigned',
    assignment: 'unassigned',
    empty: ['Nothing is unassigned', 'New offers wait here until someone takes them.'],
  },
];

const queueOf = ({ waiting, assignment }: Filter) =>
  QUEUES.find((queue) => queue.waiting === waiting && queue.assignment === assignment);

export function QueueTabs() {
  const { filter, change } = useListFilter();
  const { canAccess: canAssign = false } = useCanAccess({ resource: 'inbox', action: 'assign' });
  const queues = QUEUES.filter(({ assignment }) => canAssign || !assignment);
  return (
    <Tabs
      aria-label="Show"
      variant="scrollable"
      scrollButtons={false}
      value={queues.find((queue) => queue === queueOf(filter))?.label ?? false}
      sx={{ mt: -2, mb: 2, px: { sm: 0.5 }, borderBottom: 1, borderColor: 'divider' }}
    >
      {queues.map(({ label, waiting, assignment }) => (
        <Tab
          key={label}
          value={label}
          label={label}
          onClick={() => change({ waiting, assignment })}
        />
      ))}
    </Tabs>
  );
}

export function emptyQueueNotice(filter: Filter) {
  const [title, advice] = queueOf(filter)?.empty ?? [];
  const isOnlyFilter = Object.keys(filter).length === 1;
  return title && isOnlyFilter ? <Notice title={title}>{advice}</Notice> : undefined;
}
