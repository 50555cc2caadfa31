import { DEMO_FILES_PATH, DEV_PATH } from '@forecourt/contracts';
import { sendError, unknownRoute } from '@forecourt/platform/core';
import { fastify } from 'fastify';
import { FEED_CARS, PICTURES_PER_CAR, demoFeedCsv, drawCar } from '../demo/cars';
import { mailboxPage, type Mailbox } from './mailbox';
import { LOOPBACK } from './ports';

export const DEMO_FEED_PATH = `${DEMO_FILES_PATH}/feed.csv`;
export const MAILBOX_PATH = `${DEV_PATH}/mail`;

const photoPath = (stockNumber: string, view: number) =>
  `${DEMO_FILES_PATH}/photos/${stockNumber}-${view}.jpg`;

/** Serves the mailbox and the demo feed, for the gateway to pass on. Answers its address. */
export function serveDevRoutes(port: number, publicUrl: string, mailbox: Mailbox): Promise<string> {
  const server = fastify();
  server.setNotFoundHandler(({ method, url }, reply) =>
    sendError(reply, unknownRoute(method, url)),
  );

  const mailsFor = (query: unknown) => {
    const { to } = query as { to?: unknown };
    return mailbox.list(typeof to === 'string' ? to : undefined);
  };
  server.get(`${MAILBOX_PATH}.json`, ({ query }) => mailsFor(query));
  server.get(MAILBOX_PATH, ({ query }, reply) =>
    reply.type('text/html').send(mailboxPage(mailsFor(query))),
  );

  const feed = demoFeedCsv((car, view) => publicUrl + photoPath(car.stockNumber, view));
  server.get(DEMO_FEED_PATH, (_request, reply) => reply.type('text/csv').send(feed));

  for (const car of FEED_CARS) {
    for (let view = 0; view < PICTURES_PER_CAR; view += 1) {
      server.get(photoPath(car.stockNumber, view), async (_request, reply) => {
        const picture = await drawCar(car, view);
        return reply.type('image/jpeg').header('cache-control', 'max-age=86400').send(picture);
      });
    }
  }
  return server.listen({ host: LOOPBACK, port });
}
