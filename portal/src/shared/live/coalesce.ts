import pLimit from 'p-limit';

/**
 * For catching up after events that come in bursts. Calls made while `work` runs share one more
 * run after it, so the last event is never missed.
 */
export function coalesce(work: () => Promise<unknown>): () => Promise<void> {
  const limit = pLimit(1);
  let queued: Promise<void> | undefined;
  return () =>
    (queued ??= limit(async () => {
      queued = undefined;
      await work();
    }));
}
