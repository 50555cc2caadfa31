import { TEST_CARDS } from '../cards';
import type { CheckoutSession, Customer, Invoice } from '../objects';
import type { Store } from '../store';
import { day, html, money, page, type Markup } from './html';

/** There is no field for a number, so nobody can type a real card in. */
function cardForm(
  action: string,
  problem: string | undefined,
  link: Markup,
  extra?: Markup | null,
): Markup {
  const choices = TEST_CARDS.map(
    ({ token, brand, last4, outcome }, index) =>
      html`<label>
        <input type="radio" name="card" value="${token}" ${index === 0 && 'checked'} />
        <span>${brand.toUpperCase()} ${last4}, which ${outcome}</span>
      </label>`,
  );
  return html`<form method="post">
    <fieldset>
      <legend>Test card</legend>
      ${choices}
    </fieldset>
    ${extra} ${problem && html`<p role="alert">${problem}</p>`}
    <button>${action}</button>${link}
  </form>`;
}

export function checkoutPage(store: Store, session: CheckoutSession, problem?: string): string {
  const { name = '', trialDays } = store.state.orders[session.id] ?? {};
  const { status, amount_total: amount, currency, cancel_url: cancelUrl } = session;
  const back = html`<a href="${cancelUrl}">Go back</a>`;
  if (status !== 'open') {
    return page(
      name,
      html`<p>This checkout ${status === 'complete' ? 'is complete' : 'has expired'}. ${back}</p>`,
    );
  }
  const warning = session.custom_text.submit;
  const action = session.mode === 'setup' ? 'Save card' : trialDays ? 'Start trial' : 'Pay';
  return page(
    name,
    html`${session.customer && html`<p>For ${store.get('customer', session.customer).name}</p>`}
    ${amount !== null && currency && html`<p><strong>${money(amount, currency)}</strong> today</p>`}
    ${trialDays !== undefined && html`<p>Free for ${String(trialDays)} days</p>`}
    ${cardForm(action, problem, back, warning && html`<p>${warning.message}</p>`)}`,
  );
}

/** What is charged, then how it adds up. */
export function invoiceRows({
  lines,
  total,
  amount_due: due,
  currency,
}: Invoice): [string, string][] {
  const rows = [
    ...lines.data,
    { description: 'Total', amount: total },
    ...(due === total ? [] : [{ description: 'Applied balance', amount: due - total }]),
    { description: 'Amount due', amount: due },
  ];
  return rows.map(({ description, amount }) => [description ?? '', money(amount, currency)]);
}

const ONCE_ONLY = html`<label>
  <input type="checkbox" name="once" /> <span>Do not save this card</span>
</label>`;

export function invoicePage(store: Store, invoice: Invoice, problem?: string): string {
  const pdf = html`<a href="${invoice.invoice_pdf}">Download PDF</a>`;
  const rows = invoiceRows(invoice).map(
    ([label, amount]) =>
      html`<tr>
        <td>${label}</td>
        <td>${amount}</td>
      </tr>`,
  );
  return page(
    `Invoice ${invoice.number ?? ''}`,
    html`<p>For ${store.get('customer', invoice.customer).name}, ${day(invoice.created)}</p>
      <section>
        <table>
          ${rows}
        </table>
      </section>
      ${invoice.status === 'open' ? cardForm('Pay', problem, pdf, ONCE_ONLY) : html`<p role="status">This invoice is ${invoice.status}. ${pdf}</p>`}`,
  );
}

function customerSection(store: Store, { id, name }: Customer): Markup {
  const status = store.all('subscription', id).at(-1)?.status;
  return html`<section aria-label="${name}">
    <h2>${name}</h2>
    <p>
      Its date is ${day(store.nowOf(id))}.
      ${status ? `Its subscription is ${status}.` : 'It has no subscription.'}
    </p>
    <form method="post" action="${store.pagesUrl}/customers/${id}/renewal">
      <button>Skip to the next renewal</button>
    </form>
  </section>`;
}

export function customersPage(store: Store): string {
  const sections = store.all('customer').map((customer) => customerSection(store, customer));
  return page(
    'Customers',
    html`<p>Each customer has a clock of its own, which you can move on.</p>
      ${sections.length > 0 ? sections.toReversed() : html`<p>None yet. Subscribe as a dealer to become one.</p>`}`,
  );
}
