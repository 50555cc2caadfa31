import { traceableBuyer, untilNoTrace } from '../support/buyer-data';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { unique } from '../support/marketplace';
import { market, system } from '../support/shared';

const ACCOUNT = '/api/v1/buyer/account';

test('a buyer edits their name and phone number, and a bad value changes nothing', async () => {
  const buyer = await market.buyer({ fullName: 'Ann Archer' });
  await ok(buyer.put(ACCOUNT, { phoneNumber: '(702) 555-0199' }));
  const refused = await buyer.put(ACCOUNT, { fullName: ' ', phoneNumber: '12' });
  expect(Object.keys(refused.error.errors)).toEqual(['fullName', 'phoneNumber']);
  expect(await ok(buyer.get(ACCOUNT))).toMatchObject({
    fullName: 'Ann Archer',
    phoneNumber: '+17025550199',
  });

  expect(await ok(buyer.put(ACCOUNT, { fullName: 'Ann Baker', phoneNumber: '' }))).toMatchObject({
    fullName: 'Ann Baker',
    phoneNumber: null,
  });
});

test('a change reaches the dealers of earlier and later offers, and goes with the account', async () => {
  const [dealer, blocker, buyer] = await Promise.all([
    market.dealer(),
    market.dealer(),
    traceableBuyer(market),
  ]);
  const offer = await ok(buyer.offer(await dealer.addCar()));
  const [unwanted, nextCar] = [
    await ok(buyer.offer(await blocker.addCar())),
    await dealer.addCar(),
  ];
  await ok(blocker.post('/api/v1/blocked-buyers', { offerId: unwanted.id }));
  const details = { fullName: `Renamed ${unique()}`, phoneNumber: '+17025550142' };

  await ok(buyer.put(ACCOUNT, details));
  // offers-chat still remembers this session, with the old name.
  const next = await ok(buyer.offer(nextCar));

  await eventually(async () => {
    const found = await ok(dealer.get('/api/v1/inbox', { filter: { q: details.fullName } }));
    expect(found.map(({ id }) => id).sort()).toEqual([offer.id, next.id].sort());
    expect(found).toMatchObject([{ buyer: details }, { buyer: details }]);
  });
  expect(await ok(blocker.get('/api/v1/blocked-buyers'))).toMatchObject([
    { fullName: details.fullName },
  ]);

  await ok(buyer.delete(ACCOUNT));
  await untilNoTrace(system, { ...buyer, fullName: details.fullName });
});
