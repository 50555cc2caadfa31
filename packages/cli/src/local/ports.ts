import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

// Below the range that systems use for outgoing connections, one of which could otherwise take a
// port between our choosing it and a child binding it.
const FIRST_PORT = 15_000;
const LAST_PORT = 32_000;

const chosen = new Set<number>();

/** Answers the error's code, or null if the port could be bound. */
function tryToBind(port: number, host: string): Promise<string | null> {
  return new Promise((resolve) => {
    const probe = createServer();
    probe.once('error', ({ code = 'failed' }: NodeJS.ErrnoException) => resolve(code));
    probe.listen(port, host, () => probe.close(() => resolve(null)));
  });
}

/** Also on ::1, where a browser that opens `localhost` may look first. */
export async function isPortFree(port: number): Promise<boolean> {
  if ((await tryToBind(port, LOOPBACK)) !== null) return false;
  return (await tryToBind(port, '::1')) !== 'EADDRINUSE';
}

export async function choosePort(preferred?: number): Promise<number> {
  for (let port = preferred; ; port = undefined) {
    port ??= randomInt(FIRST_PORT, LAST_PORT);
    if (chosen.has(port)) continue;
    chosen.add(port);
    if (await isPortFree(port)) return port;
  }
}

export const loopbackUrl = (port: number) => `http://${LOOPBACK}:${port}`;
