import type { FastifyInstance, FastifyReply } from 'fastify';
import { attachCard } from '../cards';
import { completeSession } from '../checkout';
import { advanceClock, startClock } from '../clock';
import { Refusal } from '../errors';
import { payInvoice } from '../invoices';
import { DAY, HOUR, realNow, type Store } from '../store';
import { html, page } from './html';
import { invoicePdf } from './invoice-pdf';
import { checkoutPage, customersPage, invoicePage } from './views';

interface Visit {
  Params: { id: string };
  Body?: URLSearchParams;
}

const show = (reply: FastifyReply, content: string, status = 200) =>
  reply
    .status(status)
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .send(content);

/** The pages that Stripe would host, and one for moving a customer's clock. */
export function servePages(scope: FastifyInstance, store: Store): void {
  scope.addContentTypeParser<string>(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, body, done) => done(null, new URLSearchParams(body)),
  );
  scope.setErrorHandler((error, _request, reply) => {
    if (!(error instanceof Refusal)) throw error;
    return show(reply, page('That did not work', html`<p>${error.message}</p>`), error.status);
  });

  /** `act` returns where to go next. A refusal is shown on the form that caused it. */
  function submit(reply: FastifyReply, act: () => string, form: (problem: string) => string) {
    try {
      const next = act();
      store.save();
      return reply.redirect(next, 303);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return show(reply, form(error.message), error.status);
    }
  }

  const checkout = (id: string, problem?: string) =>
    checkoutPage(store, store.get('checkout.session', id), problem);
  scope.get<Visit>('/checkout/:id', ({ params }, reply) => show(reply, checkout(params.id)));
  scope.post<Visit>('/checkout/:id', ({ params: { id }, body }, reply) => {
    const act = () => {
      const session = store.get('checkout.session', id);
      // A double click leads where the first one did.
      if (session.status !== 'complete') completeSession(store, id, body?.get('card') ?? '');
      return session.success_url.replace('{CHECKOUT_SESSION_ID}', id);
    };
    return submit(reply, act, (problem) => checkout(id, problem));
  });

  const invoice = (id: string, problem?: string) =>
    invoicePage(store, store.get('invoice', id), problem);
  scope.get<Visit>('/invoices/:id', ({ params }, reply) => show(reply, invoice(params.id)));
  scope.post<Visit>('/invoices/:id', ({ params: { id }, body }, reply) => {
    const act = () => {
      const card = attachCard(store, store.get('invoice', id).customer, body?.get('card') ?? '');
      const paid = payInvoice(store, id, card.id);
      if (body?.has('once')) card.customer = null;
      return paid.hosted_invoice_url ?? store.pagesUrl;
    };
    return submit(reply, act, (problem) => invoice(id, problem));
  });
  scope.get<Visit>('/invoices/:id/pdf', async ({ params }, reply) => {
    const pdf = await invoicePdf(store, store.get('invoice', params.id));
    return reply.type('application/pdf').send(pdf);
  });

  scope.get('/', (_request, reply) => show(reply, customersPage(store)));
  scope.post<Visit>('/customers/:id/renewal', ({ params: { id } }, reply) => {
    const running = store.all('subscription', id).find(({ ended_at }) => !ended_at);
    const renewal = running?.items.data[0].current_period_end ?? store.nowOf(id) + 30 * DAY;
    const clock = store.get('customer', id).test_clock ?? startClock(store, id, realNow()).id;
    advanceClock(store, store.get('test_helpers.test_clock', clock), renewal + HOUR);
    store.save();
    return reply.redirect(store.pagesUrl, 303);
  });
}
