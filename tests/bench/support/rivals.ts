import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { LIST_FIELDS } from '../../../services/vehicles/src/core/vehicle-views';

const running = [];

/** Starts a server of ../rivals in a process of its own, on the system's MongoDB. */
export async function startRival(name, system) {
  const child = fork(join(__dirname, `../rivals/${name}.js`), {
    execArgv: [],
    env: {
      NODE_ENV: 'production',
      LIST_FIELDS: JSON.stringify(LIST_FIELDS),
      MONGO_URL: system.state.addresses.MONGO_URL,
      JWT_PUBLIC_KEY: system.secrets.JWT_PUBLIC_KEY,
    },
  });
  running.push(child);
  const died = once(child, 'exit').then(() => Promise.reject(new Error(`${name} has stopped`)));
  const [port] = await Promise.race([once(child, 'message'), died]);
  return { url: `http://127.0.0.1:${port}`, pid: child.pid };
}

export function stopRivals() {
  for (const child of running.splice(0)) child.kill();
}
