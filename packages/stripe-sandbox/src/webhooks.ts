import { createHmac } from 'node:crypto';
import type { Event } from './objects';
import { fields, integer, optional } from './params';
import { listRoute } from './routes';
import { realNow, type Store } from './store';

export interface Endpoint {
  url: string;
  secret: string;
}

const TIMEOUT_MS = 10_000;

/** Sends the events that are waiting, and leaves the rest for later once one is not taken. */
export async function deliverEvents(store: Store, endpoint: Endpoint): Promise<void> {
  const waiting = store.state.events.filter(({ pending_webhooks }) => pending_webhooks > 0);
  for (const event of waiting) {
    if (!(await post(event, endpoint))) break;
    event.pending_webhooks = 0;
  }
  if (waiting[0]?.pending_webhooks === 0) store.save();
}

async function post(event: Event, { url, secret }: Endpoint): Promise<boolean> {
  const body = JSON.stringify(event, null, 2);
  const time = realNow();
  const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
  const headers = {
    'content-type': 'application/json; charset=utf-8',
    'stripe-signature': `t=${time},v1=${signature}`,
  };
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}

export const EVENT_ROUTES = [
  listRoute('/events', { created: optional(fields({ gte: integer })) }, (store, { created }) =>
    store.state.events.filter((event) => event.created >= (created?.gte ?? 0)),
  ),
];
