import {
  DEADLINE_HEADER,
  DEADLINE_MS,
  REQUEST_ID_HEADER,
  log,
  sendError,
  unavailable,
  type Replicas,
} from '@forecourt/platform/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { IncomingHttpHeaders } from 'node:http';

/** For a socket's long poll, and for photos that are resized before the answer. */
export const LONG_TIMEOUT_MS = 120_000;

/** These concern one connection only. */
const HOP_HEADERS = /^(connection|expect|keep-alive|te|transfer-encoding|upgrade|http2-settings)$/;

/** A client could write anything here. The services get only the address that the gateway trusts. */
const FORWARDING_HEADERS = /^(forwarded|x-forwarded-.*|x-real-ip)$/;

function without(isDropped: (name: string) => boolean, headers: IncomingHttpHeaders) {
  const kept: IncomingHttpHeaders = {};
  for (const name in headers) if (!isDropped(name)) kept[name] = headers[name];
  return kept;
}

export const endToEnd = (headers: IncomingHttpHeaders) =>
  without((name) => HOP_HEADERS.test(name), headers);

export function headersForService({ id, ip, headers }: FastifyRequest): IncomingHttpHeaders {
  // A client names its own hop-by-hop headers in `Connection`.
  const named = headers.connection?.toLowerCase().split(/\s*,\s*/) ?? [];
  const isDropped = (name: string) =>
    HOP_HEADERS.test(name) || FORWARDING_HEADERS.test(name) || named.includes(name);
  return Object.assign(without(isDropped, headers), {
    [REQUEST_ID_HEADER]: id,
    [DEADLINE_HEADER]: String(Date.now() + DEADLINE_MS),
    'x-forwarded-for': ip,
  });
}

export function sendUnavailable(reply: FastifyReply, service: Replicas, err: unknown): void {
  const context = { err, requestId: reply.request.id, upstream: service.addresses };
  log.warn(context, 'A service did not answer');
  sendError(reply, unavailable());
}
