import {
  fromSpecMessage,
  type Message,
  type ReadMarks,
  type SocketEvents,
  type SpecOffer,
  type Typing,
} from '@forecourt/contracts';
import type { LiveSocket } from './socket';

export interface Listeners {
  /** Nothing is replayed after a break, so this is the moment to catch up over HTTP. */
  onConnect?: () => void;
  onDisconnect?: () => void;
  onMessage?: (message: Message) => void;
  onOffer?: (offer: SpecOffer) => void;
  onSeen?: (marks: ReadMarks) => void;
  onTyping?: (typing: Typing) => void;
  onInbox?: () => void;
}

/** Listens until the returned function is called. Events are handled only while connected. */
export function listen(socket: LiveSocket, current: () => Listeners): () => void {
  const handlers: SocketEvents = {
    onMessage: ({ query }) => current().onMessage?.(fromSpecMessage(query)),
    onOffer: ({ query }) => current().onOffer?.(query),
    onSeen: ({ query }) => current().onSeen?.(query),
    onTyping: ({ query }) => current().onTyping?.(query),
    onInbox: () => current().onInbox?.(),
  };

  function toggle(state: 'on' | 'off') {
    for (const event of Object.keys(handlers) as (keyof SocketEvents)[]) {
      socket[state](event, handlers[event]);
    }
  }

  function onConnect() {
    toggle('on');
    current().onConnect?.();
  }

  function onDrop() {
    toggle('off');
    current().onDisconnect?.();
  }

  if (socket.connected) toggle('on');
  socket.on('connect', onConnect).on('disconnect', onDrop).on('connect_error', onDrop);
  return () => {
    toggle('off');
    socket.off('connect', onConnect).off('disconnect', onDrop).off('connect_error', onDrop);
  };
}
