import compress from '@fastify/compress';
import { DEV_PATH, SOCKET_PATH, SYNDICATION_PATH } from '@forecourt/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest, onSendHookHandler } from 'fastify';
import { PREFIXES, isUnder, pathOf } from './route-table';

const MIN_BYTES = 1024;
const TEXT = /^text\/|[/+](json|xml|javascript)\b/;

/**
 * The size of a compressed answer can betray a secret in it. Tokens and keys come in answers to
 * writes, and to reads of these.
 */
const mayHoldSecret = ({ method, url }: FastifyRequest) =>
  method !== 'GET' ||
  isUnder([...PREFIXES.auth, ...PREFIXES.subscriptions, SOCKET_PATH, DEV_PATH], url) ||
  pathOf(url) === SYNDICATION_PATH;

function isCompressible(reply: FastifyReply): boolean {
  const bytes = Number(reply.getHeader('content-length') ?? Infinity);
  const isText = TEXT.test(String(reply.getHeader('content-type')));
  return reply.statusCode === 200 && isText && bytes >= MIN_BYTES;
}

/** Compresses text with quick gzip. The portal's files were compressed by the build. */
export async function compressResponses(gateway: FastifyInstance): Promise<void> {
  // The plugin leaves alone whatever has a Content-Range, but a list's counts records, not bytes.
  const listRanges = new WeakMap<FastifyReply, unknown>();

  gateway.addHook('onSend', (request, reply, _payload, done) => {
    if (mayHoldSecret(request) || !isCompressible(reply)) {
      request.headers['x-no-compression'] = 'true';
    } else if (request.routeOptions.url && reply.hasHeader('content-range')) {
      listRanges.set(reply, reply.getHeader('content-range'));
      reply.removeHeader('content-range');
    }
    done();
  });

  await gateway.register(compress, {
    encodings: ['gzip'],
    zlibOptions: { level: 3 },
    threshold: MIN_BYTES,
    // A pushed feed goes on as it came, and the services hold it to their own limits.
    globalDecompression: false,
  });

  const restoreRange: onSendHookHandler = (_request, reply, _payload, done) => {
    if (listRanges.has(reply)) void reply.header('content-range', listRanges.get(reply));
    done();
  };
  gateway.addHook('onRoute', (route) => {
    route.onSend = [route.onSend ?? [], restoreRange].flat();
  });
}
