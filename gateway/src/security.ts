import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import { AppError, REQUEST_ID_HEADER, refusedRequest } from '@forecourt/platform/core';
import type { FastifyInstance } from 'fastify';
import { pathOf } from './route-table';
import type { GatewaySettings } from './settings';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

export async function secureResponses(gateway: FastifyInstance, settings: GatewaySettings) {
  const publicUrl = new URL(settings.PUBLIC_URL);
  const isHttps = publicUrl.protocol === 'https:';

  if (settings.FORECOURT_MODE === 'local') {
    // Otherwise a web page could point its own name at this machine and read the mailbox.
    const known = [...LOOPBACK_NAMES, publicUrl.hostname];
    const refusal = 'Local mode answers only to localhost. Set PUBLIC_URL to use another name.';
    gateway.addHook('onRequest', ({ hostname }, _reply, done) => {
      if (known.includes(hostname.toLowerCase())) done();
      else done(new AppError(403, 'unknown_host', refusal));
    });
  }

  // The proxy would resolve these, so a rule would see one path and the service another.
  gateway.addHook('onRequest', ({ url }, _reply, done) => {
    const isDisguised = /\\|\/\.\.?(\/|$)/.test(pathOf(url));
    done(isDisguised ? refusedRequest(400, 'A path may not hold dot segments or \\.') : undefined);
  });

  await gateway.register(helmet, {
    contentSecurityPolicy: {
      directives: {
        // A feed's photos are shown from wherever the dealer keeps them.
        'img-src': ["'self'", 'data:', 'blob:', 'https:', 'http:'],
        // The barcode reader is WebAssembly. This allows no eval of scripts.
        'script-src': ["'self'", "'wasm-unsafe-eval'"],
        'font-src': ["'self'", 'data:'],
        // MUI writes its styles into the page.
        'style-src': ["'self'", "'unsafe-inline'"],
        'upgrade-insecure-requests': isHttps ? [] : null,
      },
    },
    strictTransportSecurity: isHttps,
    // Clients hosted elsewhere show our photos.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
  });

  if (settings.CORS_ORIGINS.length > 0) {
    await gateway.register(cors, {
      origin: [...settings.CORS_ORIGINS],
      credentials: true,
      methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      exposedHeaders: ['Content-Range', REQUEST_ID_HEADER],
    });
  }
}
