import { SOCKET_PATH, type SocketEvents, type SocketRefusal } from '@forecourt/contracts';
import { io, type Socket } from 'socket.io-client';

const RECONNECT = {
  reconnection: true,
  reconnectionDelay: 1000,
  reconnectionDelayMax: 5000,
  reconnectionAttempts: Infinity,
};

export type LiveSocket = Socket<SocketEvents, Record<string, never>>;

export function createSocket(uid: string, token: () => string | undefined): LiveSocket {
  const socket: LiveSocket = io({
    path: SOCKET_PATH,
    query: { uid },
    auth: (send) => send({ token: token() }),
    transports: ['polling', 'websocket'],
    tryAllTransports: true,
    autoConnect: false,
    forceNew: true,
    ...RECONNECT,
  });
  // Polling breaks wherever its requests reach different replicas. A WebSocket is one request.
  socket.io.on('close', () => {
    if (socket.io.engine.transport.name === 'polling') {
      socket.io.opts.transports = ['websocket', 'polling'];
    }
  });
  return socket;
}

/**
 * Connects until the returned function is called. socket.io recovers from a lost connection by
 * itself, but not from a refused handshake or from being dropped by the server.
 */
export function keepConnected(socket: LiveSocket, onDenied: (status: number) => void): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;

  function connectAfter(delay: number) {
    clearTimeout(retry);
    retry = setTimeout(() => socket.connect(), delay);
  }

  function onDisconnect(reason: Socket.DisconnectReason) {
    if (reason === 'io server disconnect') connectAfter(RECONNECT.reconnectionDelay);
  }

  function onConnectError({ data }: Error & { data?: SocketRefusal }) {
    if (socket.active) return;
    if (data?.status === 401 || data?.status === 403) onDenied(data.status);
    else connectAfter(RECONNECT.reconnectionDelayMax);
  }

  socket.on('disconnect', onDisconnect).on('connect_error', onConnectError).connect();
  return () => {
    clearTimeout(retry);
    socket.off('disconnect', onDisconnect).off('connect_error', onConnectError).disconnect();
  };
}
