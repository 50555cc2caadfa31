import { io } from 'socket.io-client';

const open = [];

/** Connects as the specification's client does. Rejects with the server's refusal. */
export async function connectSocket({ url, token, id }, options = {}) {
  const socket = io(url, {
    auth: { token },
    query: { uid: id },
    reconnection: false,
    forceNew: true,
    ...options,
  });
  open.push(socket);
  const heard = { socket, messages: [], offers: [], marks: [], typing: [], inboxes: [] };
  socket.on('onMessage', ({ query }) => heard.messages.push(query));
  socket.on('onOffer', ({ query }) => heard.offers.push(query));
  socket.on('onSeen', ({ query }) => heard.marks.push(query));
  socket.on('onTyping', ({ query }) => heard.typing.push(query));
  socket.on('onInbox', ({ query }) => heard.inboxes.push(query));
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  return heard;
}

export function closeSockets() {
  for (const socket of open.splice(0)) socket.close();
}
