import { cpus, totalmem } from 'node:os';

export function percentile(values, percent) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);

export const latencies = (times, ...percents) =>
  percents.map((percent) => `p${percent} ${percentile(times, percent).toFixed(1)} ms`).join(', ');

const rounded = (value) => Number(value.toPrecision(3));
const verdict = (value, target, isMet) =>
  `${rounded(value)}, ${target}: ${isMet ? 'met' : 'MISSED'}`;

export const atMost = (limit, value) => verdict(value, `at most ${limit}`, value <= limit);
export const atLeast = (limit, value) => verdict(value, `at least ${limit}`, value >= limit);

/** A wrong answer fails a benchmark. A missed target is only marked, since machines differ. */
export function report(title, figures) {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const machine = `Node.js ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${memory}`;
  const width = Math.max(...Object.keys(figures).map(({ length }) => length));
  const lines = Object.entries(figures).map(
    ([what, figure]) => `  ${what.padEnd(width)}  ${figure}`,
  );
  process.stdout.write(`\n${title} (${machine})\n${lines.join('\n')}\n\n`);
}
