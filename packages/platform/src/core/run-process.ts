import { StartupError } from './app-error';
import type { Stopping } from './drain';
import { log } from './logger';
import { startMetrics } from './metrics';
import { flushTraces, startTracing } from './tracing';

/** Compose and Kubernetes kill a process 30 s after SIGTERM. */
const DRAIN_MS = 24_000;
const HURRIED_DRAIN_MS = 8000;
/** A start that takes longer than this to finish is waiting for something, and serves nobody. */
const FINISH_STARTING_MS = 2000;

export type Stop = (stopping: Stopping) => Promise<void>;

/** Starts a long-lived process. SIGTERM drains it, and SIGINT does so in a hurry. */
export function runProcess(name: string, start: () => Promise<Stop>): void {
  log.setBindings({ process: name });

  const die = (err: unknown) => {
    if (err instanceof StartupError) log.fatal(err.message);
    else log.fatal({ err }, err instanceof Error ? err.message : 'The process failed');
    process.exit(1);
  };
  process.on('uncaughtException', die);

  // Unfinished work is recorded in MongoDB, so giving up on it loses nothing.
  const giveUpAfter = (ms: number, message: string) =>
    setTimeout(() => {
      log.warn(message);
      process.exit(0);
    }, ms);

  let isStopping = false;
  async function shutDown(stopping: Stopping): Promise<void> {
    giveUpAfter(stopping.hurried ? HURRIED_DRAIN_MS : DRAIN_MS, 'Stopped with work unfinished');
    if (isStopping) return;
    isStopping = true;
    log.info('stopping');
    const stillStarting = giveUpAfter(FINISH_STARTING_MS, 'Stopped while starting');
    const stop = await started;
    clearTimeout(stillStarting);
    await stop(stopping);
    await flushTraces();
    process.exit(0);
  }
  // From the first moment, because a container's first process ignores signals it does not handle.
  process.on('SIGTERM', () => void shutDown({ hurried: false }).catch(die));
  process.on('SIGINT', () => void shutDown({ hurried: true }).catch(die));

  startMetrics(name);
  const started = startTracing(name).then(start);
  started.then(() => log.info('ready'), die);
}
