import type { FastifyContentTypeParser, FastifyInstance } from 'fastify';
import { PassThrough } from 'node:stream';

/**
 * Uploads stream through. Any other body is read here, within the limit, so that a slow client
 * does not use up the deadline.
 */
export function receiveBodies(gateway: FastifyInstance): void {
  gateway.removeAllContentTypeParsers();
  gateway.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );
  gateway.addContentTypeParser('multipart/form-data', streamThrough);
}

/** For routes whose whole body is a file, of whatever type. */
export function receiveFiles(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', streamThrough);
}

const streamThrough: FastifyContentTypeParser = ({ raw }, _payload, done) => {
  // undici destroys its stream when a service refuses early. The client's must outlive that.
  const relay = new PassThrough().on('error', () => undefined);
  raw.once('close', () => raw.complete || relay.destroy());
  done(null, raw.pipe(relay));
};
