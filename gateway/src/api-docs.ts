import fastifyStatic from '@fastify/static';
import { DEADLINE_MS, unavailable, type Replicas } from '@forecourt/platform/core';
import type { FastifyInstance } from 'fastify';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Upstreams } from './upstreams';

interface ServiceDocument {
  paths: object;
  components: { schemas?: object };
}

const DOCS_PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Forecourt API</title>
  <link rel="icon" href="/api/docs/ui/favicon-32x32.png" />
  <link rel="stylesheet" href="/api/docs/ui/swagger-ui.css" />
  <div id="docs"></div>
  <script src="/api/docs/ui/swagger-ui-bundle.js"></script>
  <script src="/api/docs/start.js"></script>
</html>`;

const DOCS_SCRIPT = `SwaggerUIBundle({ url: '/api/openapi.json', dom_id: '#docs' });`;
const UI_FILES = ['/swagger-ui.css', '/swagger-ui-bundle.js', '/favicon-32x32.png'];

/** Serves the services' OpenAPI descriptions as one, and a page that shows it. */
export async function serveApiDocs(gateway: FastifyInstance, { internal }: Upstreams) {
  gateway.get('/api/openapi.json', async () => {
    const documents = await Promise.all(Object.values(internal).map(fetchDocument));
    return {
      openapi: '3.1.0',
      info: {
        title: 'Forecourt',
        version: '1',
        description: 'Each operation says in `x-access` who may call it.',
      },
      paths: merged(documents.map(({ paths }) => paths)),
      components: {
        securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
        schemas: merged([
          await wireSchemas(),
          ...documents.map(({ components }) => components.schemas ?? {}),
        ]),
      },
    };
  });

  gateway.get('/api/docs', (_request, reply) => reply.type('text/html').send(DOCS_PAGE));
  gateway.get('/api/docs/start.js', (_request, reply) =>
    reply.type('text/javascript').send(DOCS_SCRIPT),
  );
  await gateway.register(fastifyStatic, {
    root: dirname(require.resolve('swagger-ui-dist/package.json')),
    prefix: '/api/docs/ui/',
    allowedPath: (path) => UI_FILES.includes(path),
    decorateReply: false,
  });
}

async function fetchDocument(service: Replicas): Promise<ServiceDocument> {
  try {
    const { body } = await service.json({ path: '/openapi.json', waitMs: DEADLINE_MS });
    return body as ServiceDocument;
  } catch {
    throw unavailable();
  }
}

/** Written by the build, from the types in the contracts package. */
async function wireSchemas(): Promise<object> {
  const path = join(dirname(require.resolve('@forecourt/contracts')), 'wire-schemas.json');
  return JSON.parse(await readFile(path, 'utf8')) as object;
}

const merged = (parts: object[]) =>
  Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
