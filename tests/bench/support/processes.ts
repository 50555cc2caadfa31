// Linux only.
import { readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

/** @param field `VmRSS` for now, or `VmHWM` for the peak. */
export function megabytes(pid, field) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1]) * 1024) / 1e6;
}

function cpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_PER_TICK;
}

/** Adds up the CPU time that some processes, and the benchmark itself, spend on pieces of work. */
export class CpuProfile {
  spent = {};
  pieces = 0;

  constructor(pids) {
    this.pids = Object.entries({ ...pids, client: process.pid });
  }

  async during(pieces, work) {
    const before = this.pids.map(([, pid]) => cpuMs(pid));
    const result = await work();
    this.pids.forEach(([name, pid], index) => {
      this.spent[name] = (this.spent[name] ?? 0) + cpuMs(pid) - before[index];
    });
    this.pieces += pieces;
    return result;
  }

  toString() {
    const shares = Object.entries(this.spent).map(
      ([name, ms]) => `${name} ${(ms / this.pieces).toFixed(2)}`,
    );
    return `CPU ms each: ${shares.join(', ')}`;
  }
}

export const pidsOf = ({ state }, ...names) =>
  Object.fromEntries(names.map((name) => [name, state.pids[name]]));
