import { expireSession } from './checkout';
import { invalidRequest } from './errors';
import { collect, dropPendingUpdate, endSubscription, finalize } from './invoicing';
import type { Subscription, TestClock } from './objects';
import { integer, text } from './params';
import { route } from './routes';
import { realNow, type Store } from './store';
import { PAYMENT_WINDOW, endPeriod } from './subscribing';

interface ScheduledTask {
  customer: string;
  at: number;
  run(): void;
}

function nextStepOf(store: Store, subscription: Subscription): Omit<ScheduledTask, 'customer'> {
  const { status, created, pending_update: pending, items } = subscription;
  if (status === 'incomplete') {
    return {
      at: created + PAYMENT_WINDOW,
      run: () => endSubscription(store, subscription, 'incomplete_expired'),
    };
  }
  if (pending) return { at: pending.expires_at, run: () => dropPendingUpdate(store, subscription) };
  return { at: items.data[0].current_period_end, run: () => endPeriod(store, subscription) };
}

/** What Stripe does by itself as time passes, earliest first. */
function scheduledTasks(store: Store): ScheduledTask[] {
  const steps = store
    .all('subscription')
    .filter(({ ended_at }) => !ended_at)
    .map((subscription) => ({
      customer: subscription.customer,
      ...nextStepOf(store, subscription),
    }));
  const collections = store.all('invoice').flatMap((invoice) => {
    const { customer, status, automatically_finalizes_at, next_payment_attempt } = invoice;
    const at = status === 'open' ? next_payment_attempt : automatically_finalizes_at;
    function run() {
      if (status === 'draft') finalize(store, invoice);
      collect(store, invoice);
    }
    return at ? [{ customer, at, run }] : [];
  });
  return [...collections, ...steps].sort((one, other) => one.at - other.at);
}

/** Does what has fallen due in real time. Returns whether there was anything. */
export function runDueTasks(store: Store): boolean {
  const expired = store
    .all('checkout.session')
    .filter(({ status, expires_at }) => status === 'open' && expires_at <= realNow());
  for (const { id } of expired) expireSession(store, id);

  const nextDue = () =>
    scheduledTasks(store).find(({ customer, at }) => at <= store.nowOf(customer));
  const hasWork = expired.length > 0 || nextDue() !== undefined;
  for (let due = nextDue(); due; due = nextDue()) due.run();
  return hasWork;
}

/** Stops at each scheduled task on the way, so that what it creates has the right date. */
export function advanceClock(store: Store, clock: TestClock, to: number): TestClock {
  if (to <= clock.frozen_time)
    throw invalidRequest('A test clock only moves forward.', 'frozen_time');
  const isOnClock = (customer: string) => store.get('customer', customer).test_clock === clock.id;
  while (clock.frozen_time < to) {
    const next = scheduledTasks(store).find(({ customer }) => isOnClock(customer));
    clock.frozen_time = Math.min(to, next?.at ?? to);
    runDueTasks(store);
  }
  return clock;
}

export function startClock(store: Store, customerId: string, frozen_time: number): TestClock {
  const customer = store.get('customer', customerId);
  if (customer.test_clock)
    throw invalidRequest('This customer is on a test clock already.', 'customer');
  const clock = store.add<TestClock>({
    ...store.stamp('test_helpers.test_clock', 'clock'),
    frozen_time,
    status: 'ready',
  });
  customer.test_clock = clock.id;
  return clock;
}

export const CLOCK_ROUTES = [
  route(
    'POST /test_helpers/test_clocks',
    { customer: text, frozen_time: integer },
    (store, params) => startClock(store, params.customer, params.frozen_time),
  ),
  route(
    'POST /test_helpers/test_clocks/:id/advance',
    { frozen_time: integer },
    (store, params, id) =>
      advanceClock(store, store.get('test_helpers.test_clock', id), params.frozen_time),
  ),
  route('GET /test_helpers/test_clocks/:id', {}, (store, _params, id) =>
    store.get('test_helpers.test_clock', id),
  ),
];
