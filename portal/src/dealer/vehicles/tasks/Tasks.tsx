import type { BulkResult, VehicleRow } from '@forecourt/contracts';
import { createContext, lazy, Suspense, use, useState, type ReactNode } from 'react';

const TaskModal = lazy(() => import('./TaskModal'));

/** A job that needs a modal: for one car, or for those with `ids`. */
export type Task =
  | { kind: 'markSold' | 'relist' | 'move' | 'delete'; vehicle: VehicleRow }
  | { kind: 'deleteMany' | 'changePrice' | 'enterAuction' | 'leaveAuction'; ids: string[] }
  | { kind: 'report'; summary: string; refused: BulkResult['refused'] };

interface TaskHost {
  /** Null closes the modal. */
  open: (task: Task | null) => void;
  /** Cars that a task has dealt with. With `areGone`, they are no longer this dealership's. */
  onDone: (ids: string[], areGone?: boolean) => void;
}

const TaskContext = createContext<TaskHost | null>(null);

export function useTasks(): TaskHost {
  const host = use(TaskContext);
  if (!host) throw new Error('useTasks needs <Tasks> above it.');
  return host;
}

/** Holds the modal above the rows, any of which may leave the list while it is open. */
export function Tasks({ onDone, children }: Pick<TaskHost, 'onDone'> & { children: ReactNode }) {
  const [task, open] = useState<Task | null>(null);
  return (
    <TaskContext value={{ open, onDone }}>
      {children}
      <Suspense>{task && <TaskModal task={task} onClose={() => open(null)} />}</Suspense>
    </TaskContext>
  );
}
