import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { loopbackUrl } from '../../packages/cli/src/local/ports';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { feedOf, startFeedServer } from '../support/feed-server';
import { Marketplace, PASSWORD, unique } from '../support/marketplace';
import { System } from '../support/system';

jest.setTimeout(300_000);

const CLAIMED_TRACE = 'ab'.repeat(16);

let system, market, isRefusing;
const spans = [];

const valuesOf = (attributes) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

/** Takes OTLP over HTTP, as a collector does. */
const collector = createServer(async (request, response) => {
  const { resourceSpans } = await json(request);
  if (isRefusing) return response.writeHead(400).end();
  for (const { resource, scopeSpans } of resourceSpans) {
    const service = valuesOf(resource.attributes)['service.name'];
    for (const span of scopeSpans.flatMap((scope) => scope.spans))
      spans.push({ ...span, service, attributes: valuesOf(span.attributes) });
  }
  response.end('{}');
});

beforeAll(async () => {
  await once(collector.listen(0, '127.0.0.1'), 'listening');
  const OTEL_EXPORTER_OTLP_ENDPOINT = loopbackUrl(collector.address().port);
  system = await System.start({
    settings: { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_BSP_SCHEDULE_DELAY: '100' },
  });
  market = new Marketplace(system.url);
});
afterAll(async () => {
  await system?.dispose();
  collector.close().closeAllConnections();
});

const spansOf = ({ headers }) =>
  spans.filter((span) => span.attributes['forecourt.request_id'] === headers.get('x-request-id'));

/** The services and names from the root of its trace down to a span. */
function pathTo(span) {
  const parent = spans.find(({ spanId }) => spanId === span.parentSpanId);
  return [...(parent ? pathTo(parent) : []), `${span.service} ${span.name}`];
}

test('one trace follows a request through the gateway, two services and MongoDB', async () => {
  const [dealer, buyer] = [await market.dealer(), await market.buyer()];
  const answer = await buyer.offer(await dealer.addCar());
  await eventually(() => {
    const { traceId } = spansOf(answer)[0];
    expect(spans.filter((span) => span.traceId === traceId).map(pathTo)).toContainEqual([
      expect.stringMatching(/^forecourt-gateway POST /),
      'forecourt-offers-chat POST /api/v1/buyer/offers',
      expect.stringMatching(/^forecourt-vehicles POST \/calls\//),
      'forecourt-vehicles find vehicles',
    ]);
  });
});

test('a feed run is a trace of its own', async () => {
  const [dealer, feed] = [await market.dealer(), await startFeedServer()];
  const run = await dealer.sync(feed.serve(feedOf(1))).finally(() => feed.close());
  await eventually(() =>
    expect(spans.find(({ attributes }) => attributes['forecourt.run_id'] === run.id)).toMatchObject(
      {
        service: 'forecourt-vehicles-worker',
        attributes: { 'forecourt.run_status': 'applied' },
      },
    ),
  );
});

test("a client's trace is not joined, and no value of a request gets into a span", async () => {
  const [dealer, word] = [await market.dealer(), unique()];
  const answer = await fetch(`${system.url}/api/v1/vehicles?filter={"q":"${word}"}`, {
    headers: {
      authorization: dealer.token,
      traceparent: `00-${CLAIMED_TRACE}-${'cd'.repeat(8)}-01`,
    },
  });
  await eventually(() => spansOf(answer).length >= 2);
  const everything = JSON.stringify(spans);
  const secrets = [CLAIMED_TRACE, word, dealer.token, dealer.email, PASSWORD];
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
});

test('a collector that refuses fails no request, and is named in the log', async () => {
  isRefusing = true;
  await ok(market.visitor.get('/api/v1/listings'));
  await eventually(() =>
    system.logText('vehicles-search').includes('Check OTEL_EXPORTER_OTLP_ENDPOINT'),
  );
  await ok(market.visitor.get('/api/v1/listings'));
});
