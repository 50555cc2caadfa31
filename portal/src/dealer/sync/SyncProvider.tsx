import { useQueryClient } from '@tanstack/react-query';
import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { useNotify } from 'react-admin';
import { useCanTrade } from '../account/current-user';
import { loadChunk } from '../shell/lazy-screen';
import { SyncContext } from './sync-context';
import { isUnderWay, RUN_SEVERITY, useLatestRun } from './useLatestRun';

const SyncModal = lazy(() => loadChunk(import('./SyncModal')));

/** Follows the latest run from the shell, so that cars keep arriving after the modal is closed. */
export function SyncProvider({ children }: { children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const canSync = useCanTrade('feeds');
  const latest = useLatestRun();
  const run = latest.data;
  const previous = useRef(run);
  const queryClient = useQueryClient();
  const notify = useNotify();

  useEffect(() => {
    const before = previous.current;
    previous.current = run;
    if (before === undefined || !run || run === before) return;

    void queryClient.invalidateQueries({ queryKey: ['vehicles'] });
    if (!isOpen && isUnderWay(before) && !isUnderWay(run)) {
      notify(run.message, { type: RUN_SEVERITY[run.status] });
    }
  }, [run, isOpen, notify, queryClient]);

  return (
    <SyncContext value={{ isSyncing: isUnderWay(run), openModal: () => setOpen(true) }}>
      {children}
      <Suspense>{isOpen && canSync && <SyncModal onClose={() => setOpen(false)} />}</Suspense>
    </SyncContext>
  );
}
