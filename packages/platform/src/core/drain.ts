import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { Server as NetServer, type Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';

/** How long our own clients keep an idle connection. */
export const KEEP_ALIVE_MS = 2000;
/**
 * Closing an idle connection resets a request that is just setting out on it. So a draining server
 * waits this long for the client to close it, or to use it once more and be told that it is the last.
 */
const LINGER_MS = KEEP_ALIVE_MS + 1000;
const SWEEP_MS = 50;
const EMPTY_BACKLOG_WITHIN_MS = 500;
const DRAINING = 'draining';

export interface Stopping {
  /** Someone is waiting at a terminal, so idle connections are closed at once. */
  hurried: boolean;
}

/** Resolves once the server has answered everything and has no connection left. */
export type Drain = (stopping: Stopping) => Promise<void>;

/** For ending what would not end by itself, such as a WebSocket. The port is closed by then. */
export function whenDraining(server: Server, end: () => void): void {
  server.once(DRAINING, end);
}

/** Call before the server listens, and after anything that replaces its request listeners. */
export function drainable(server: Server): Drain {
  const connections = new Map<Socket, { answers: Set<ServerResponse>; usedAt: number }>();
  let accepted = 0;
  let isDraining = false;

  server.on('connection', (socket) => {
    accepted += 1;
    connections.set(socket, { answers: new Set(), usedAt: Date.now() });
    socket.once('close', () => connections.delete(socket));
  });

  server.prependListener('request', (request, answer) => {
    const connection = connections.get(request.socket);
    if (!connection) return;
    connection.answers.add(answer);
    answer.once('close', () => {
      connection.answers.delete(answer);
      connection.usedAt = Date.now();
    });
    if (isDraining) closeAfter(answer);
  });

  /** Closing the port resets the connections that the kernel has accepted and Node has not yet. */
  async function emptyBacklog(): Promise<void> {
    const giveUpAt = Date.now() + EMPTY_BACKLOG_WITHIN_MS;
    await nextTurn();
    while (Date.now() < giveUpAt) {
      const [before, since] = [accepted, performance.now()];
      await nextTurn();
      if (accepted === before && performance.now() - since < 1) return;
    }
  }

  return async ({ hurried }) => {
    await emptyBacklog();
    // The HTTP server's own `close` would also close the idle connections.
    const closed = new Promise((resolve) => NetServer.prototype.close.call(server, resolve));
    isDraining = true;
    for (const connection of connections.values()) {
      connection.usedAt = Date.now();
      connection.answers.forEach(closeAfter);
    }
    server.emit(DRAINING);

    const sweep = setInterval(() => {
      const idleSince = Date.now() - (hurried ? 0 : LINGER_MS);
      for (const [socket, { answers, usedAt }] of connections) {
        if (answers.size === 0 && usedAt <= idleSince) socket.destroy();
      }
    }, SWEEP_MS);
    await closed;
    clearInterval(sweep);
  };
}

function closeAfter(answer: ServerResponse): void {
  const announce = () => answer.headersSent || answer.setHeader('connection', 'close');
  // Closing on a client that is still sending would reset it before it has read an early refusal.
  if (isStillSending(answer.req)) answer.req.once('end', announce);
  else announce();
}

export function isStillSending({ complete, headers }: IncomingMessage): boolean {
  return !complete && (Number(headers['content-length']) > 0 || 'transfer-encoding' in headers);
}
