import type { FastifyInstance } from 'fastify';

/** Clients send a JSON content type even on calls that have no body, such as logout. */
export function acceptEmptyJson(server: FastifyInstance): void {
  const parseJson = server.getDefaultJsonParser('remove', 'remove');
  server.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => (body === '' ? done(null) : void parseJson(request, body, done)),
  );
}
