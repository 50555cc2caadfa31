import type { LoggerService } from '@nestjs/common';
import { log } from '../core';

/** Sends Nest's own warnings to our log and drops its start-up chatter. */
export const nestLogger: LoggerService = {
  log: () => undefined,
  warn: (message: unknown) => log.warn({ detail: message }, 'Nest warned'),
  error: (err: unknown) => log.error({ err }, 'Nest reported an error'),
};
