import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { missing } from './errors';
import type { Event, Kind, ObjectOf, StripeObject } from './objects';

/** The whole state is rewritten at each change, so old events and answers are dropped. */
const KEPT = 500;

/** What a Checkout Session sells, which Stripe keeps but does not show on it. */
export interface Order {
  name: string;
  price?: string;
  trialDays?: number;
}

export interface Answer {
  status: number;
  body: unknown;
}

interface State {
  objects: Record<string, StripeObject>;
  orders: Record<string, Order>;
  /** Oldest first. */
  events: Event[];
  /** By idempotency key. */
  answers: { key: string; request: string; answer: Answer }[];
}

export const HOUR = 3600;
export const DAY = 24 * HOUR;

export const realNow = () => Math.floor(Date.now() / 1000);

export const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString('hex')}`;

export class Store {
  readonly state: State;
  private saved = '';

  /** @param pagesUrl Where a browser finds the sandbox's pages. */
  constructor(
    private readonly file: string,
    readonly pagesUrl: string,
  ) {
    this.state = existsSync(file)
      ? (JSON.parse(readFileSync(file, 'utf8')) as State)
      : { objects: {}, orders: {}, events: [], answers: [] };
    // A file that release fa02d46 wrote lacks these fields.
    for (const object of [...this.all('product'), ...this.all('subscription')])
      Object.assign(object, { metadata: {} }, { ...object });
    for (const session of this.all('checkout.session'))
      Object.assign(
        session,
        { custom_text: { submit: null }, payment_intent: null },
        { ...session },
      );
  }

  save(): void {
    const { state } = this;
    const firstKept = state.events.length - KEPT;
    state.events = state.events.filter(
      (event, index) => index >= firstKept || event.pending_webhooks > 0,
    );
    state.answers = state.answers.slice(-KEPT);
    const json = JSON.stringify(state);
    if (json === this.saved) return;
    writeFileSync(`${this.file}.part`, json, { mode: 0o600 });
    renameSync(`${this.file}.part`, this.file);
    this.saved = json;
  }

  add<Added extends StripeObject>(object: Added): Added {
    this.state.objects[object.id] = object;
    return object;
  }

  find(id: string): StripeObject | undefined {
    return Object.hasOwn(this.state.objects, id) ? this.state.objects[id] : undefined;
  }

  get<Wanted extends Kind>(kind: Wanted, id: string): ObjectOf<Wanted> {
    const found = this.find(id);
    if (found?.object !== kind) throw missing(kind, id);
    return found as ObjectOf<Wanted>;
  }

  /** Oldest first. */
  all<Wanted extends Kind>(kind: Wanted, customer?: string): ObjectOf<Wanted>[] {
    if (customer !== undefined) this.get('customer', customer);
    return Object.values(this.state.objects).filter(
      (found): found is ObjectOf<Wanted> =>
        found.object === kind &&
        (!customer || ('customer' in found && found.customer === customer)),
    );
  }

  /** A customer on a test clock lives at its time. */
  nowOf(customer: string): number {
    const clock = this.get('customer', customer).test_clock;
    return clock ? this.get('test_helpers.test_clock', clock).frozen_time : realNow();
  }

  /** The fields that every new object begins with. */
  stamp<const Name extends string>(object: Name, prefix: string, customer?: string) {
    const created = customer ? this.nowOf(customer) : realNow();
    return { id: newId(prefix), object, created, livemode: false };
  }

  emit(type: Event['type'], object: StripeObject): void {
    const data = { object: structuredClone(object) };
    this.state.events.push({ ...this.stamp('event', 'evt'), type, data, pending_webhooks: 1 });
  }
}
