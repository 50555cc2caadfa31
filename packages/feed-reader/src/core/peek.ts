/**
 * Reads ahead until the items' sizes add up to `size`, and returns them with a stream that
 * starts again from the first. Whoever opened `source` closes it.
 */
export async function peek<T>(
  source: AsyncIterable<T>,
  size: number,
  sizeOf: (item: T) => number,
): Promise<{ head: T[]; all: AsyncIterable<T> }> {
  const iterator = source[Symbol.asyncIterator]();
  const head: T[] = [];
  for (let total = 0; total < size;) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    total += sizeOf(next.value);
  }
  const replay = head.values();
  const next = async () => {
    const replayed = replay.next();
    return replayed.done ? iterator.next() : replayed;
  };
  return { head, all: { [Symbol.asyncIterator]: () => ({ next }) } };
}
