import { eventually } from '../../support/eventually';

/**
 * Runs `work` while calls to a service fail at once. Local mode starts a killed process again, so
 * its successor is frozen, long before it can listen.
 */
export async function whileDown(system, service, work) {
  const killed = system.state.pids[service];
  system.signal(service, 'SIGKILL');
  await eventually(() => system.state.pids[service] !== killed, { everyMs: 10 });
  system.signal(service, 'SIGSTOP');
  try {
    await work();
  } finally {
    system.signal(service, 'SIGCONT');
    await system.untilReady();
  }
}
