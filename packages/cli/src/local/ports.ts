import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

// Below the range that systems use for outgoing connections, one of which could otherwise take a
// port between our choosing it and a child binding it.
const FIRST_PORT = 15_000;
const LAST_PORT = 32_000;

const chosen = new Set<number>();

export function isPortFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer();
    probe.once('error', () => resolve(false));
    probe.listen(port, LOOPBACK, () => probe.close(() => resolve(true)));
  });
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
