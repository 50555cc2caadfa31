import { StartupError } from './app-error';
import { log } from './logger';

const DRAIN_MS = 8000;

export type Stop = () => Promise<void>;

/** Starts a long-lived process and stops it in order on SIGTERM or SIGINT. */
export function runProcess(name: string, start: () => Promise<Stop>): void {
  log.setBindings({ process: name });

  const die = (err: unknown) => {
    if (err instanceof StartupError) log.fatal(err.message);
    else log.fatal({ err }, err instanceof Error ? err.message : 'The process failed');
    process.exit(1);
  };
  process.on('uncaughtException', die);

  start().then((stop) => {
    log.info('ready');
    for (const signal of ['SIGTERM', 'SIGINT']) {
      process.once(signal, () => {
        log.info('stopping');
        // Unfinished work is recorded in MongoDB, so giving up on the drain loses nothing.
        setTimeout(() => process.exit(0), DRAIN_MS);
        stop().then(() => process.exit(0), die);
      });
    }
  }, die);
}
