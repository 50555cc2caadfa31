import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { unavailable } from './app-error';

export const REQUEST_ID_HEADER = 'x-request-id';

/** When the first hop stops waiting, in milliseconds since 1970. */
export const DEADLINE_HEADER = 'x-deadline';

/** Everything that one request waits for shares this budget. */
export const DEADLINE_MS = 4000;

interface RequestContext {
  requestId: string;
  /** Absent for background work, which nobody waits for. */
  deadline?: number;
}

const contexts = new AsyncLocalStorage<RequestContext>();

export function currentRequestId(): string | undefined {
  return contexts.getStore()?.requestId;
}

/** Runs work that someone waits for, under a fresh deadline or the earlier one of its caller. */
export function asRequest<Result>(
  requestId: string | undefined,
  work: () => Result,
  callersDeadline = Infinity,
): Result {
  const deadline = Math.min(Date.now() + DEADLINE_MS, callersDeadline);
  return contexts.run({ requestId: requestId ?? randomUUID(), deadline }, work);
}

const underWay = new Set<Promise<unknown>>();

/** Runs work with no deadline, logged under the request that caused it. */
export function inBackground<Result>(
  requestId: string | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const working = contexts.run({ requestId: requestId ?? randomUUID() }, work);
  underWay.add(working);
  return working.finally(() => underWay.delete(working));
}

/** Resolves once nothing is left of what `inBackground` began. */
export async function backgroundFinished(): Promise<void> {
  while (underWay.size > 0) await Promise.allSettled(underWay);
}

/** In the background, each single wait gets the whole budget. */
export function timeLeftMs(): number {
  const deadline = contexts.getStore()?.deadline;
  if (deadline === undefined) return DEADLINE_MS;
  return Math.max(0, deadline - Date.now());
}

/** Waits for work at most `ms`, then settles as `otherwise` does. The work itself carries on. */
export async function waitAtMost<Result>(
  ms: number,
  work: Promise<Result>,
  otherwise: () => Result,
): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise((resolve) => (timer = setTimeout(resolve, ms))).then(otherwise);
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}

export function beforeDeadline<Result>(work: Promise<Result>): Promise<Result> {
  return waitAtMost(timeLeftMs(), work, () => {
    throw unavailable();
  });
}
