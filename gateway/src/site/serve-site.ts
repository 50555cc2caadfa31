import fastifyStatic from '@fastify/static';
import type { Envelope } from '@forecourt/contracts';
import { sendError, unknownRoute } from '@forecourt/platform/core';
import type { FastifyInstance, RouteHandlerMethod } from 'fastify';
import { basename, dirname } from 'node:path';
import type { GatewaySettings } from '../settings';
import { DOCUMENTS, loadDocument, type SiteDocument } from './documents';
import { findVideo, type Video } from './promo-video';
import { renderPdf } from './render-pdf';

// The addresses stay the same when the operator changes a file, so copies must expire soon.
const CACHE_RULE = 'public, max-age=300';

const serve = (site: FastifyInstance, url: string, handler: RouteHandlerMethod) =>
  site.route({ method: ['GET', 'HEAD'], url, handler });

/** Serves the legal documents and the promotional clip under /site. */
export async function serveSite(gateway: FastifyInstance, settings: GatewaySettings) {
  for (const kind of DOCUMENTS) {
    serveDocument(gateway, kind.name, await loadDocument(kind, settings[kind.setting]));
  }

  const video = await findVideo(settings.PROMO_VIDEO_FILE);
  // In a scope of its own, because the portal's files have their own `sendFile`.
  await gateway.register((scope) => serveVideo(scope, video));

  for (const rest of ['/site', '/site/*']) {
    serve(gateway, rest, ({ method, url }, reply) => sendError(reply, unknownRoute(method, url)));
  }
}

function serveDocument(site: FastifyInstance, name: string, document: SiteDocument): void {
  const data = 'pdf' in document ? { title: document.title, notice: null, blocks: null } : document;
  const page: Envelope<typeof data> = { success: true, data, error: null };
  serve(site, `/site/${name}.json`, (_request, reply) =>
    reply.header('cache-control', CACHE_RULE).send(page),
  );

  let rendered: Promise<Buffer> | undefined;
  serve(site, `/site/${name}.pdf`, async (_request, reply) => {
    const pdf = 'pdf' in document ? document.pdf : await (rendered ??= renderPdf(document));
    return reply
      .type('application/pdf')
      .headers({
        'cache-control': CACHE_RULE,
        'content-disposition': `inline; filename="${name}.pdf"`,
        // A browser may show a PDF as an embedded object, which the pages' policy forbids.
        'content-security-policy': "frame-ancestors 'self'",
      })
      .send(pdf);
  });
}

async function serveVideo(site: FastifyInstance, { path, type }: Video): Promise<void> {
  await site.register(fastifyStatic, {
    serve: false,
    setHeaders(reply) {
      void reply.type(type).header('cache-control', CACHE_RULE);
    },
  });
  serve(site, '/site/promo-video', (_request, reply) => {
    void reply.sendFile(basename(path), dirname(path));
  });
}
