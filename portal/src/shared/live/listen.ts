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

/** Listens until the returned function is called. News has listeners only while connected. */
export function listen(socket: LiveSocket, current: () => Listeners): () => void {
  const news: SocketEvents = {
    onMessage: ({ query }) => current().onMessage?.(fromSpecMessage(query)),
    onOffer: ({ query }) => current().onOffer?.(query),
    onSeen: ({ query }) => current().onSeen?.(query),
    onTyping: ({ query }) => current().onTyping?.(query),
    onInbox: () => current().onInbox?.(),
  };

  function turn(state: 'on' | 'off') {
    for (const event of Object.keys(news) as (keyof SocketEvents)[]) {
      socket[state](event, news[event]);
    }
  }

  function onConnect() {
    turn('on');
    current().onConnect?.();
  }

  function onBreak() {
    turn('off');
    current().onDisconnect?.();
  }

  if (socket.connected) turn('on');
  socket.on('connect', onConnect).on('disconnect', onBreak).on('connect_error', onBreak);
  return () => {
    turn('off');
    socket.off('connect', onConnect).off('disconnect', onBreak).off('connect_error', onBreak);
  };
}
