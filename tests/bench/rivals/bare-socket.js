// The floor for chat: a message comes in on a socket, is inserted, and goes out on another.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { announce, client } from './shared.js';

const messages = client.db('rivals').collection('messages');
const server = createServer();
const sockets = new Server(server);

sockets.on('connection', (socket) => {
  socket.join(socket.handshake.query.uid);
  socket.on('send', async ({ to, message }, acknowledge) => {
    await messages.insertOne(message);
    sockets.to(to).emit('onMessage', { query: message });
    acknowledge();
  });
});
server.listen(0, '127.0.0.1', () => announce(server));
