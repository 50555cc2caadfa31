import type { FastifyInstance, FastifyRequest } from 'fastify';
import { parse } from 'qs';
import { CARD_ROUTES } from './cards';
import { CHARGE_ROUTES } from './charges';
import { CHECKOUT_ROUTES } from './checkout';
import { CLOCK_ROUTES } from './clock';
import { CUSTOMER_ROUTES } from './customers';
import { Refusal } from './errors';
import { expand } from './expand';
import { INVOICE_ROUTES } from './invoices';
import { many, text } from './params';
import { PRICE_ROUTES } from './prices';
import type { Route } from './routes';
import type { Answer, Store } from './store';
import { SUBSCRIPTION_ROUTES } from './subscriptions';
import { EVENT_ROUTES } from './webhooks';

const ROUTES: Route[] = [
  CARD_ROUTES,
  CHARGE_ROUTES,
  CHECKOUT_ROUTES,
  CLOCK_ROUTES,
  CUSTOMER_ROUTES,
  EVENT_ROUTES,
  INVOICE_ROUTES,
  PRICE_ROUTES,
  SUBSCRIPTION_ROUTES,
].flat();

type ApiRequest = FastifyRequest<{ Params: { id?: string }; Body?: string }>;

const refusal = (status: number, type: string, message: string): Answer => ({
  status,
  body: { error: { type, message } },
});

/** Serves Stripe's `/v1` to callers that hold the secret key. */
export function serveApi(server: FastifyInstance, store: Store, secretKey: string): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) =>
    done(null, body),
  );
  server.setNotFoundHandler(({ method, url }, reply) => {
    const { status, body } = refusal(
      404,
      'invalid_request_error',
      `The sandbox has no ${method} ${url}.`,
    );
    return reply.status(status).send(body);
  });

  for (const route of ROUTES) {
    server.route({
      method: route.method,
      url: `/v1${route.path}`,
      handler(request: ApiRequest, reply) {
        const { status, body } =
          request.headers.authorization === `Bearer ${secretKey}`
            ? onceForKey(store, request, () => answer(store, route, request))
            : refusal(401, 'invalid_request_error', 'Invalid API Key provided.');
        if (route.method !== 'GET') store.save();
        return reply.status(status).send(body);
      },
    });
  }
}

function answer(store: Store, route: Route, { url, body, params }: ApiRequest): Answer {
  const { expand: paths = [], ...given } = parse(body || (url.split('?')[1] ?? ''));
  try {
    const expansions = many(text)(paths, 'expand');
    return {
      status: 200,
      body: expand(store, route.run(store, given, params.id ?? ''), expansions),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: error.status, body: { error: error.detail } };
  }
}

/** A repeated key gets the first answer again, even a refusal. */
function onceForKey(
  store: Store,
  { headers, url, body = '' }: ApiRequest,
  run: () => Answer,
): Answer {
  const key = headers['idempotency-key'];
  if (typeof key !== 'string') return run();

  const request = `${url} ${body}`;
  const earlier = store.state.answers.find((kept) => kept.key === key);
  if (earlier?.request === request) return earlier.answer;
  if (earlier)
    return refusal(400, 'idempotency_error', 'This key was first used with other parameters.');

  const first = run();
  store.state.answers.push({ key, request, answer: first });
  return first;
}
