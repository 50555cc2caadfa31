import { destination, pino } from 'pino';
import { currentRequestId } from './request-context';

const output = destination({ sync: true });
let waiting = '';

function flush(): void {
  if (waiting) output.write(waiting);
  waiting = '';
}
process.on('exit', flush);

/** Under load, the lines of one turn of the event loop share a write. */
function write(line: string): void {
  if (!waiting) setImmediate(flush);
  waiting += line;
}

/** One JSON line per entry, carrying the id of the request that is being served. */
export const log = pino(
  {
    base: null,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    mixin: () => ({ requestId: currentRequestId() }),
  },
  { write },
);
