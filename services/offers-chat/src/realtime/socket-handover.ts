import { newSessionId, whenDraining } from '@forecourt/platform';
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import type { Server } from 'socket.io';

/** Keeps each session on this replica while it runs, and sends its clients on when it stops. */
export function handOverSocketsOnShutdown({ engine }: Server, http: HttpServer): void {
  engine.generateId = newSessionId;

  whenDraining(http, () => {
    // A handshake can still come on a kept-alive connection. The gateway repeats it elsewhere.
    engine.use((request: IncomingMessage) => request.socket.destroy());
    // Clients take a closed transport for an accident and reconnect, unlike after `disconnect`.
    engine.close();
  });
}
