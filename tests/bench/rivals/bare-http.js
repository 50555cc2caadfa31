// The floor for a list: a signature, a find and a count, and nothing else.
import { verify } from 'node:crypto';
import { createServer } from 'node:http';
import { announce, cars, hint, projection, publicKey } from './shared.js';

const decode = (text) => Buffer.from(text, 'base64url');

const server = createServer(async ({ headers }, response) => {
  const [head, claims, signature] = headers.authorization.slice('Bearer '.length).split('.');
  if (!verify('sha256', Buffer.from(`${head}.${claims}`), publicKey, decode(signature))) {
    return response.writeHead(401).end();
  }
  const filter = { businessId: JSON.parse(decode(claims)).bid, archivedBy: null };
  const [data, total] = await Promise.all([
    cars.find(filter, { projection, hint, sort: { _id: -1 }, limit: 20 }).toArray(),
    cars.countDocuments(filter, { hint }),
  ]);
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ total, data }));
});
server.listen(0, '127.0.0.1', () => announce(server));
