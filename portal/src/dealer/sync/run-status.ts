import type { FeedRun, FeedRunStatus } from '@forecourt/contracts';
import type { NotificationType } from 'react-admin';

export const ACTIVE_POLL_MS = 1000;

const SEVERITIES = {
  queued: 'info',
  running: 'info',
  preview: 'info',
  held: 'warning',
  applied: 'success',
  failed: 'error',
  undone: 'info',
} satisfies Record<FeedRunStatus, NotificationType>;

export function severityOf({ status, hasQuestions, isSetAside }: FeedRun) {
  if (isSetAside) return 'info';
  return hasQuestions ? 'warning' : SEVERITIES[status];
}

export function isInProgress(run: FeedRun | null | undefined): boolean {
  return run?.status === 'queued' || run?.status === 'running';
}

/** Nothing has changed yet, and nothing will until the dealer says so. */
export function isWaiting({ status }: FeedRun): boolean {
  return status === 'preview' || status === 'held';
}

/** Before that, its counts are only a forecast. */
export function hasChangedVehicles({ status, progress }: FeedRun): boolean {
  return status === 'applied' || progress?.step === 'applying';
}
