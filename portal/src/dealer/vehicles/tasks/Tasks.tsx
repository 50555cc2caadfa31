import { lazy, Suspense, useState, type ReactNode } from 'react';
import { TaskContext, type Task, type TaskHost } from './task-context';

const TaskModal = lazy(() => import('./TaskModal'));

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
