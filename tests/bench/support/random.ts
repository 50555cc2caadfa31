import { createHash } from 'node:crypto';

/** Draws that are the same on every run with this seed. */
export function seeded(seed) {
  let [block, used, blocks] = [Buffer.alloc(0), 0, 0];
  function fraction() {
    if (used === block.length) {
      [block, used] = [createHash('sha512').update(`${seed} ${blocks++}`).digest(), 0];
    }
    used += 4;
    return block.readUInt32BE(used - 4) / 2 ** 32;
  }
  const below = (limit) => Math.floor(fraction() * limit);
  return {
    fraction,
    below,
    pick: (values) => values[below(values.length)],
    /** Favours the first values, as a market favours a few makes. */
    popular: (values) => values[Math.floor(fraction() ** 2 * values.length)],
  };
}
