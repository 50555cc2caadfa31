import { cardOf } from './cards';
import { declined, invalidRequest } from './errors';
import { addUp, charge, draftOf, finalize, lineOf, voidInvoice } from './invoicing';
import type { Invoice } from './objects';
import { flag, integer, metadata, oneOf, optional, text } from './params';
import { listRoute, matches, route } from './routes';
import { DAY, HOUR, newId, type Store } from './store';

function invoiceIn(store: Store, status: 'draft' | 'open', id: string): Invoice {
  const invoice = store.get('invoice', id);
  if (invoice.status !== status)
    throw invalidRequest(`This invoice is ${String(invoice.status)}, not ${status}.`);
  return invoice;
}

export function payInvoice(store: Store, id: string, cardId?: string): Invoice {
  const invoice = invoiceIn(store, 'open', id);
  if (cardId) cardOf(store, invoice.customer, cardId);
  if (!charge(store, invoice, cardId)) throw declined();
  return invoice;
}

export const INVOICE_ROUTES = [
  route(
    'POST /invoices',
    {
      customer: text,
      currency: text,
      description: text,
      auto_advance: flag,
      collection_method: oneOf('charge_automatically', 'send_invoice'),
      days_until_due: optional(integer),
      metadata,
    },
    (store, { days_until_due: days, ...terms }) => {
      if ((terms.collection_method === 'send_invoice') !== (days !== undefined)) {
        throw invalidRequest(
          'days_until_due goes with send_invoice, and with nothing else.',
          'days_until_due',
        );
      }
      const due_date = days === undefined ? null : store.nowOf(terms.customer) + days * DAY;
      const draft = store.add(draftOf(store, { ...terms, due_date }, []));
      store.emit('invoice.created', draft);
      return draft;
    },
  ),
  route(
    'POST /invoiceitems',
    { customer: text, invoice: text, amount: integer, currency: text, description: text },
    (store, item) => {
      const draft = invoiceIn(store, 'draft', item.invoice);
      draft.lines.data.push(lineOf(item.amount, item.description));
      addUp(store, draft);
      return { id: newId('ii'), object: 'invoiceitem', ...item };
    },
  ),
  route('POST /invoices/:id/finalize', { auto_advance: flag }, (store, { auto_advance }, id) => {
    const invoice = Object.assign(invoiceIn(store, 'draft', id), { auto_advance });
    if (auto_advance && invoice.collection_method === 'charge_automatically') {
      invoice.next_payment_attempt = store.nowOf(invoice.customer) + HOUR;
    }
    finalize(store, invoice);
    return invoice;
  }),
  route(
    'POST /invoices/:id/pay',
    { payment_method: optional(text), off_session: optional(flag) },
    (store, params, id) => payInvoice(store, id, params.payment_method),
  ),
  route('POST /invoices/:id/void', {}, (store, _params, id) =>
    voidInvoice(store, invoiceIn(store, 'open', id)),
  ),
  route('GET /invoices/:id', {}, (store, _params, id) => store.get('invoice', id)),
  listRoute(
    '/invoices',
    { customer: text, status: optional(oneOf('open')) },
    (store, { customer, status }) =>
      store
        .all('invoice', customer)
        .filter((invoice) => matches<string | null>(invoice.status, status)),
  ),
];
