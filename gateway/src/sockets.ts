import { SOCKET_PATH } from '@forecourt/contracts';
import {
  RESPONSE_TIMEOUT_MS,
  isRefusedUpgrade,
  refusedRequest,
  replicaOfSession,
  sendError,
  unavailable,
  whenDraining,
  type Replicas,
  type RoutedCall,
} from '@forecourt/platform/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { LONG_TIMEOUT_MS, sendUnavailable, endToEnd, headersForService } from './forwarding';
import { GatewayRequest } from './upgrades';

/** Engine.IO's packet that ends a session. The client then opens another by itself. */
const CLOSE_PACKET = '1';

/** Sends every request of a socket's session to the replica that holds it. */
export function proxySockets(gateway: FastifyInstance, chat: Replicas): void {
  const open = new Set<AbortController>();
  let isDraining = false;
  whenDraining(gateway.server, () => {
    isDraining = true;
    for (const exchange of open) exchange.abort();
  });

  /** Aborted when the client leaves or the gateway drains. */
  function abortSignalFor({ raw }: FastifyReply): AbortSignal {
    const exchange = new AbortController();
    if (isDraining || raw.destroyed) exchange.abort();
    else open.add(exchange);
    raw.once('close', () => {
      open.delete(exchange);
      exchange.abort();
    });
    return exchange.signal;
  }

  // Through the router, so that an upgrade passes the same checks as any request.
  gateway.server.on('upgrade', (request, connection: Socket, head) => {
    // Node would throw on a connection whose earlier request is still being answered.
    try {
      const answer = new ServerResponse(request);
      answer.assignSocket(connection);
      answer.shouldKeepAlive = false;
      answer.once('finish', () => connection.destroySoon());
      connection.unshift(head);
      gateway.routing(request, answer);
    } catch {
      connection.destroy();
    }
  });

  for (const url of [SOCKET_PATH, `${SOCKET_PATH}/*`]) {
    gateway.route({
      method: ['GET', 'POST'],
      url,
      config: { quiet: true },
      handler(request, reply) {
        const { call, isLongPoll } = callFor(request);
        if (request.raw instanceof GatewayRequest && request.raw.upgrade) {
          void tunnel(chat, { ...call, signal: abortSignalFor(reply) }, reply);
        } else if (isLongPoll) {
          void relay(
            chat,
            { ...call, waitMs: LONG_TIMEOUT_MS, signal: abortSignalFor(reply) },
            reply,
          );
        } else {
          void relay(chat, call, reply);
        }
      },
    });
  }
}

function callFor(request: FastifyRequest): { call: RoutedCall; isLongPoll: boolean } {
  const { method, url, body } = request;
  const query = new URLSearchParams(/\?(.*)/s.exec(url)?.[1]);
  const sessionId = query.get('sid') ?? '';
  const call = {
    method,
    path: `${SOCKET_PATH}/?${query.toString()}`,
    headers: { ...headersForService(request), 'content-length': undefined },
    body: Buffer.isBuffer(body) ? body : undefined,
    waitMs: RESPONSE_TIMEOUT_MS,
    replica: replicaOfSession(sessionId),
    key: query.get('uid') ?? undefined,
  };
  return { call, isLongPoll: method === 'GET' && sessionId !== '' };
}

async function relay(chat: Replicas, call: RoutedCall, reply: FastifyReply): Promise<void> {
  try {
    const { statusCode, headers, body } = await chat.request(call);
    const packets = Buffer.from(await body.arrayBuffer());
    void reply.status(statusCode).headers(endToEnd(headers)).send(packets);
  } catch (error) {
    if (call.signal?.aborted) void reply.type('text/plain').send(CLOSE_PACKET);
    else sendUnavailable(reply, chat, error);
  }
}

async function tunnel(chat: Replicas, call: RoutedCall, reply: FastifyReply): Promise<void> {
  const client = reply.request.raw.socket;
  try {
    const { headers, socket: replica } = await chat.upgrade(call);
    const lines = Object.entries(headers).flatMap(([name, values = []]) =>
      [values].flat().map((value) => `${name}: ${value}\r\n`),
    );
    const hangUp = () => {
      client.destroy();
      replica.destroy();
    };
    reply.hijack();
    client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
    pipeline(client, replica, client, hangUp);
    call.signal?.addEventListener('abort', hangUp);
    if (call.signal?.aborted) hangUp();
  } catch (error) {
    if (isRefusedUpgrade(error)) {
      sendError(reply, refusedRequest(400, 'This WebSocket was refused. Open a new session.'));
    } else if (call.signal?.aborted) {
      sendError(reply, unavailable());
    } else {
      sendUnavailable(reply, chat, error);
    }
  }
}
