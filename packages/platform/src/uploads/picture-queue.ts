import pLimit from 'p-limit';
import { unavailable } from '../core';

/** Limits how many pictures are decoded at once, and how many bytes may wait in memory meanwhile. */
export function pictureQueue(concurrency: number, maxWaitingBytes: number) {
  const limit = pLimit(concurrency);
  let waitingBytes = 0;
  return async <Result>(bytes: number, task: () => Promise<Result>): Promise<Result> => {
    const waiting = limit.activeCount < concurrency ? 0 : bytes;
    if (waitingBytes + waiting > maxWaitingBytes) {
      throw unavailable('Too many photos are waiting to be resized. Try again in a moment.');
    }
    waitingBytes += waiting;
    return limit(() => {
      waitingBytes -= waiting;
      return task();
    });
  };
}
