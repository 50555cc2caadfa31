import { cardOnFile, currentOf, hasSubscribed } from './snapshot';

const withStatuses = (statuses) => statuses.map((status) => ({ status }));

test.each([
  [['canceled', 'past_due', 'active'], 'active'],
  [['canceled', 'past_due'], 'past_due'],
  [['incomplete_expired', 'canceled'], 'incomplete_expired'],
  [[], undefined],
])('of the subscriptions %j, the current one is %s', (statuses, current) => {
  expect(currentOf(withStatuses(statuses))?.status).toBe(current);
});

test('a subscription whose first payment never went through does not use up the trial', () => {
  expect(hasSubscribed(withStatuses(['incomplete', 'incomplete_expired']))).toBe(false);
  expect(hasSubscribed(withStatuses(['incomplete', 'canceled']))).toBe(true);
});

describe('the card on file', () => {
  const snapshot = (parts) => ({
    customer: { invoice_settings: { default_payment_method: 'pm_default' } },
    subscriptions: [],
    charges: [],
    sessions: [],
    ...parts,
  });
  const charge = (payment_method, status, payment_intent = 'pi_invoice') => ({
    payment_method,
    status,
    payment_intent,
  });

  test.each([
    ['active', 'pm_own'],
    ['canceled', 'pm_default'],
  ])('with a subscription that is %s is %s', (status, card) => {
    const subscriptions = [{ status, default_payment_method: 'pm_own' }];
    expect(cardOnFile(snapshot({ subscriptions })).card).toBe(card);
  });

  test('has failed if its latest charge did, and another card may have paid since', () => {
    const charges = [charge('pm_other', 'succeeded'), charge('pm_default', 'failed')];
    expect(cardOnFile(snapshot({ charges }))).toMatchObject({
      hasFailed: true,
      paidInstead: charges[0],
    });
    charges.unshift(charge('pm_default', 'succeeded'));
    expect(cardOnFile(snapshot({ charges }))).toMatchObject({
      hasFailed: false,
      paidInstead: undefined,
    });
  });

  test('is not judged by a top-up', () => {
    const charges = [charge('pm_default', 'failed', 'pi_top_up')];
    expect(
      cardOnFile(snapshot({ charges, sessions: [{ payment_intent: 'pi_top_up' }] })).hasFailed,
    ).toBe(false);
  });
});
