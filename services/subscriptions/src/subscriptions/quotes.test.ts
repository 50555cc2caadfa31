import { Quotes, agreedAmounts, assertNoMoreThan } from './quotes';

const YEARLY = { id: 'yearly', amount: 990 };

test("the dealer has agreed to the request's amounts, or else the last quote's, or else the plan's price", () => {
  const quotes = [
    { priceId: 'other', total: 1, amountDue: 1 },
    { priceId: 'yearly', total: 891, amountDue: 866 },
  ];
  expect(agreedAmounts({ quotes }, YEARLY, { total: 0, amountDue: 0 })).toMatchObject({
    total: 0,
    amountDue: 0,
  });
  expect(agreedAmounts({ quotes }, YEARLY, {})).toMatchObject({ total: 891, amountDue: 866 });
  expect(agreedAmounts({}, YEARLY, {})).toMatchObject({ total: 990, amountDue: 990 });
});

describe('a change of plan', () => {
  const check =
    ([total, amountDue], now) =>
    () =>
      assertNoMoreThan({ total, amountDue }, { total: now[0], amountDue: now[1], currency: 'USD' });

  test.each([
    ['the same', [891, 866], [891, 866]],
    ['less', [891, 866], [890, 865]],
    ['a smaller credit', [-891, 0], [-890, 0]],
  ])('goes ahead for %s', (_what, agreed, now) => expect(check(agreed, now)).not.toThrow());

  test.each([
    ['from the card', [891, 866], [891, 866.01]],
    ['from the wallet', [891, 0], [891.01, 0]],
  ])('is refused for a cent more %s', (_what, agreed, now) =>
    expect(check(agreed, now)).toThrow('Nothing was charged'),
  );
});

describe('the date that a change is prorated for', () => {
  const NOW = 1_000_000;
  const createPreview = async ({ subscription_details: { proration_date } }) => ({
    total: 100,
    amount_due: 100,
    currency: 'usd',
    created: proration_date ?? NOW,
  });
  const quotes = new Quotes({ v1: { invoices: { createPreview } } });

  async function dateFor({ remembered, sent, periodStart = 0 }) {
    const items = { data: [{ price: { id: 'monthly' }, current_period_start: periodStart }] };
    const subscription = { status: 'active', currency: 'usd', items };
    const body = { priceId: 'yearly', prorationDate: sent };
    return (await quotes.bindingQuote(subscription, { prorationDate: remembered }, body))
      .prorationDate;
  }

  test("is the quote's for an hour, and then now", async () => {
    expect(await dateFor({ sent: NOW - 3600 })).toBe(NOW - 3600);
    expect(await dateFor({ remembered: NOW - 3600 })).toBe(NOW - 3600);
    expect(await dateFor({ remembered: NOW - 3601 })).toBe(NOW);
  });

  test.each([
    ['older', { sent: NOW - 3601 }],
    ['in the future', { sent: NOW + 1 }],
    ['before this period', { sent: NOW - 60, periodStart: NOW - 30 }],
  ])('is refused if the request names one that is %s', (_what, dates) =>
    expect(dateFor(dates)).rejects.toMatchObject({ code: 'quote_expired' }),
  );
});
