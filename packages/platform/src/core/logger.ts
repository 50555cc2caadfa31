import { pino } from 'pino';
import { currentRequestId } from './request-context';

/** One JSON line per entry, carrying the id of the request that is being served. */
export const log = pino({
  base: null,
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
  mixin: () => ({ requestId: currentRequestId() }),
});
