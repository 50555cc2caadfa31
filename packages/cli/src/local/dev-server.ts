import { DEMO_FILES_PATH, DEV_PATH, SANDBOX_PATH } from '@forecourt/contracts';
import { sendError, unknownRoute } from '@forecourt/platform/core';
import type { StripeSandbox } from '@forecourt/stripe-sandbox';
import { fastify } from 'fastify';
import { FEED_VEHICLES, PICTURES_PER_VEHICLE, demoFeedCsv, drawVehicle } from '../demo/vehicles';
import { renderSvg } from '../demo/svg-renderer';
import { mailboxPage, type Mailbox } from './mailbox';
import { LOOPBACK } from './ports';

export const DEMO_FEED_PATH = `${DEMO_FILES_PATH}/feed.csv`;
export const MAILBOX_PATH = `${DEV_PATH}/mail`;

const photoPath = (stockNumber: string, view: number) =>
  `${DEMO_FILES_PATH}/photos/${stockNumber}-${view}.jpg`;

/** Serves the mailbox, the demo feed and the sandbox's pages for the gateway. Returns its address. */
export function serveDevRoutes(
  port: number,
  publicUrl: string,
  mailbox: Mailbox,
  sandbox?: StripeSandbox,
): Promise<string> {
  const server = fastify();
  server.setNotFoundHandler(({ method, url }, reply) =>
    sendError(reply, unknownRoute(method, url)),
  );

  if (sandbox) void server.register(sandbox.pages, { prefix: SANDBOX_PATH });

  const mailsFor = (query: unknown) => {
    const { to } = query as { to?: unknown };
    return mailbox.list(typeof to === 'string' ? to : undefined);
  };
  server.get(`${MAILBOX_PATH}.json`, ({ query }) => mailsFor(query));
  server.get(MAILBOX_PATH, ({ query }, reply) =>
    reply.type('text/html').send(mailboxPage(mailsFor(query))),
  );

  const feed = demoFeedCsv((vehicle, view) => publicUrl + photoPath(vehicle.stockNumber, view));
  server.get(DEMO_FEED_PATH, (_request, reply) => reply.type('text/csv').send(feed));

  for (const vehicle of FEED_VEHICLES) {
    for (let view = 0; view < PICTURES_PER_VEHICLE; view += 1) {
      server.get(photoPath(vehicle.stockNumber, view), async (_request, reply) => {
        const picture = await renderSvg(drawVehicle(vehicle, view), 'jpeg');
        return reply.type('image/jpeg').header('cache-control', 'max-age=86400').send(picture);
      });
    }
  }
  return server.listen({ host: LOOPBACK, port });
}
