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
export const PATIENT_ANSWER_MS = 120_000;

/** These concern one connection only. */
const HOP_HEADERS = /^(connection|expect|keep-alive|te|transfer-encoding|upgrade|http2-settings)$/;

/** A client could write anything here. The services get only the address that the gateway trusts. */
const CLAIMS_OF_ORIGIN = /^(forwarded|x-forwarded-.*|x-real-ip)$/;

function without(names: RegExp, headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const kept: IncomingHttpHeaders = {};
  for (const name in headers) if (!names.test(name)) kept[name] = headers[name];
  return kept;
}

export const endToEnd = (headers: IncomingHttpHeaders) => without(HOP_HEADERS, headers);

export function headersForService(
  { id, ip }: Pick<FastifyRequest, 'id' | 'ip'>,
  headers: IncomingHttpHeaders,
): IncomingHttpHeaders {
  return Object.assign(without(CLAIMS_OF_ORIGIN, endToEnd(headers)), {
    [REQUEST_ID_HEADER]: id,
    [DEADLINE_HEADER]: String(Date.now() + DEADLINE_MS),
    'x-forwarded-for': ip,
  });
}

export function answerUnavailable(reply: FastifyReply, service: Replicas, err: unknown): void {
  const context = { err, requestId: reply.request.id, upstream: service.addresses };
  log.warn(context, 'A service did not answer');
  sendError(reply, unavailable());
}
