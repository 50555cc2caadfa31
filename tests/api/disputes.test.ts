// What can follow an accept besides the close: a cancellation, a dispute and its resolution.
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { testVin } from '../support/feed-server';
import { actionsOn, daysAgo, statusOf, untilCar, untilOffer } from '../support/inventory';
import {
  act,
  cancel,
  dispute,
  invite,
  outcomeOf,
  read,
  resolve,
  setOnOffer,
  stepsOf,
} from '../support/negotiation';
import { photoFile } from '../support/pictures';
import { market, system } from '../support/shared';

let operator;
beforeAll(async () => (operator = await market.operator()));

async function agreedDeal(fields = {}) {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  const car = await dealer.addCar(fields);
  const offer = await ok(buyer.offer(car));
  await ok(dealer.decide(offer, 'accepted'));
  return { dealer, buyer, car, offer };
}

async function closedDeal(fields = {}) {
  const deal = await agreedDeal(fields);
  await ok(deal.dealer.close(deal.offer));
  await untilCar(deal.dealer, deal.car, { sellingStatus: 'sold' });
  return deal;
}

test('cancelling relists the car, and those who were outbid can be invited back', async () => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  const [second, third] = await Promise.all([market.buyer(), market.buyer()]);
  const [outbid, declined] = await Promise.all([ok(second.offer(car)), ok(third.offer(car))]);
  await ok(dealer.decide(declined, 'rejected'));
  expect(await outcomeOf(cancel(dealer, offer))).toBe('409 move_not_allowed');
  await ok(dealer.decide(offer, 'accepted'));
  expect(await outcomeOf(invite(dealer, outbid))).toBe('409 vehicle_unavailable');

  await ok(cancel(dealer, offer, { reason: 'No <i>finance</i>.' }));
  await untilCar(dealer, car, { sellingStatus: 'available', numberOfOffers: 3 });
  expect((await market.mailAbout(buyer.email, /cancelled$/)).html).toContain('No &lt;i&gt;finance');
  expect(stepsOf(await ok(invite(dealer, outbid))).at(-1)).toBe('business invite');
  await market.mailAbout(second.email, /for sale again$/);
  for (const other of [outbid, declined])
    expect(await outcomeOf(invite(dealer, other))).toBe('409 move_not_allowed');

  const [next, rival] = await Promise.all([ok(second.offer(car)), ok(third.offer(car))]);
  await ok(dealer.decide(next, 'accepted'));
  const lateCopy = {
    businessId: dealer.id,
    vehicleId: car.id,
    version: 1,
    numberOfOffers: 3,
    closedOfferId: null,
    cancelledOfferId: offer.id,
  };
  expect((await system.internalCall('vehicles', '/events/deal', lateCopy, 'offers-chat')).ok).toBe(
    true,
  );
  await untilCar(dealer, car, { sellingStatus: 'pending', numberOfOffers: 5 });

  await ok(cancel(dealer, next, { inviteBack: true }));
  expect(stepsOf(await read(dealer, rival))).toEqual([
    'buyer offer',
    'system outbid',
    'business invite',
  ]);
});

test('the operator sees history, chat and the listing as it stood, and writes to both', async () => {
  const { dealer, buyer, car, offer } = await agreedDeal({
    description: 'No rust.',
    image: await photoFile(),
  });
  const file = `/api/v1/operator/disputes/${offer.id}`;
  await ok(buyer.say(offer, 'I found rust.'));
  expect((await operator.get(file)).status).toBe(404);
  const cover = await (await fetch(car.pictures[0].avatar.url)).arrayBuffer();
  await ok(actionsOn(dealer, car).update({ description: 'Some rust.' }));
  await ok(dealer.post(`/vehicle/business/delete-images/${car.id}`, { pictures: car.pictures }));
  await eventually(async () => (await fetch(car.pictures[0].avatar.url)).status === 404);

  expect((await act(buyer, offer, 'dispute')).error.errors).toHaveProperty('reason');
  expect((await dispute(dealer, offer, ' ')).error.errors).toHaveProperty('disputeReason');
  await ok(act(buyer, offer, 'dispute', { reason: 'It is rusty.' }));
  for (const call of [dealer.close(offer), cancel(dealer, offer), dispute(dealer, offer)])
    expect(await outcomeOf(call)).toBe('409 move_not_allowed');
  expect((await dealer.car(car)).sellingStatus).toBe('pending');

  const listed = (open) =>
    ok(operator.get('/api/v1/operator/disputes', { filter: { id: [offer.id], open } }));
  expect([await listed(true), await listed(false)]).toMatchObject([[{ id: offer.id }], []]);
  expect(await ok(operator.get(file))).toMatchObject({
    dispute: { by: 'buyer', reason: 'It is rusty.', resolution: null },
    history: [{ move: 'offer' }, { move: 'accept' }, { move: 'dispute' }],
    messages: [{ body: 'I found rust.' }],
    listing: {
      description: 'No rust.',
      coverCopy: `data:image/jpeg;base64,${Buffer.from(cover).toString('base64')}`,
    },
  });

  expect((await resolve(operator, offer, 'restore', '')).status).toBe(400);
  expect(await ok(resolve(operator, offer, 'restore', 'It is only paint.'))).toMatchObject({
    status: 'accepted',
    dispute: { resolution: { outcome: 'restore', note: 'It is only paint.' } },
  });
  expect(await outcomeOf(resolve(operator, offer, 'cancel'))).toBe('409 move_not_allowed');
  expect([await listed(true), await listed(false)]).toMatchObject([[], [{ id: offer.id }]]);
  for (const { email } of [buyer, dealer])
    await eventually(async () =>
      (await market.mailTo(email)).some(({ text }) => text.includes('It is only paint.')),
    );

  expect(await ok(dispute(dealer, offer, 'Still unpaid.'))).toMatchObject({
    status: 'conflict',
    disputeReason: 'Still unpaid.',
    vehicle: { _id: car.id },
  });
  await ok(resolve(operator, offer, 'close'));
  await untilCar(dealer, car, { sellingStatus: 'sold', soldPrice: 18_000 });
});

test('a sale can be disputed for 14 days; restoring keeps it and cancelling undoes it', async () => {
  const { dealer, buyer, car, offer } = await closedDeal();
  await setOnOffer(system, offer, { closedAt: daysAgo(15) });
  expect(await outcomeOf(dispute(dealer, offer))).toBe('409 too_late');
  await setOnOffer(system, offer, { closedAt: daysAgo(13) });

  await ok(dispute(dealer, offer));
  expect((await ok(resolve(operator, offer, 'restore'))).status).toBe('closed');
  await ok(act(buyer, offer, 'dispute', { reason: 'It is rusty.' }));
  await ok(resolve(operator, offer, 'cancel'));
  await untilCar(dealer, car, { sellingStatus: 'available', soldPrice: null, soldAt: null });
});

test('the operator is told of each dispute, and neither side can reopen a decided one', async () => {
  const { dealer, buyer, car, offer } = await agreedDeal();
  const byBuyer = () => act(buyer, offer, 'dispute', { reason: 'It is rusty.' });
  await ok(byBuyer());
  const mail = await market.mailAbout(market.operatorLogin.email, `New dispute about ${car.title}`);
  expect(mail.text).toContain(`/ops/disputes/${offer.id}`);
  await ok(resolve(operator, offer, 'restore'));
  expect(await outcomeOf(byBuyer())).toBe('409 already_disputed');

  // The sale itself is a new matter.
  await ok(dealer.close(offer));
  for (const open of [byBuyer, () => dispute(dealer, offer)]) {
    await ok(open());
    await ok(resolve(operator, offer, 'close'));
    expect(await outcomeOf(open())).toBe('409 already_disputed');
  }
});

test("cancelling an old sale leaves the relisted car's new deal alone", async () => {
  const { dealer, buyer, car, offer } = await closedDeal();
  await ok(actionsOn(dealer, car).relist('bought_back'));
  const next = await ok(buyer.offer(car));
  await ok(dealer.decide(next, 'accepted'));

  await ok(dispute(dealer, offer));
  await ok(resolve(operator, offer, 'cancel'));
  await ok(dealer.close(next));
  await untilCar(dealer, car, { sellingStatus: 'sold' });
});

test('a cancelled sale whose VIN has been listed again leaves its car archived', async () => {
  const VIN = testVin(1);
  const { dealer, car, offer } = await closedDeal({ VIN });
  await dealer.addCar({ VIN });
  await ok(dispute(dealer, offer));
  await ok(resolve(operator, offer, 'cancel'));
  await untilCar(dealer, car, { sellingStatus: 'available', archived: true });
});

test('deleting the car is no way out of a dispute', async () => {
  const { dealer, car, offer } = await market.negotiation();
  const asker = await market.buyer();
  const enquiry = await ok(
    asker.post('/api/v1/buyer/offers', { vehicleId: car.id, question: 'Hi' }),
  );
  await ok(dealer.decide(offer, 'accepted'));
  await ok(dispute(dealer, offer));
  await ok(actionsOn(dealer, car).remove());
  await untilOffer(dealer, enquiry, 'rejected');

  expect(await statusOf(dealer, offer)).toBe('conflict');
  expect(await outcomeOf(resolve(operator, offer, 'restore'))).toBe('409 vehicle_unavailable');
  await ok(resolve(operator, offer, 'close'));
  await untilCar(dealer, car, { sellingStatus: 'sold', archived: true });
});

test.each([
  ['restored', 'restore', 'available'],
  ['sold on the lot', 'sell', 'sold'],
])(
  'a disputed car that is deleted and %s gets no second winner',
  async (_, action, sellingStatus) => {
    const { dealer, car, offer } = await agreedDeal();
    await ok(dispute(dealer, offer));
    await ok(actionsOn(dealer, car).remove());
    await ok(actionsOn(dealer, car)[action]());

    expect(await outcomeOf(resolve(operator, offer, 'close'))).toBe('409 vehicle_unavailable');
    await ok(resolve(operator, offer, 'cancel'));
    expect(await dealer.car(car)).toMatchObject({ sellingStatus });
  },
);

test('a sale that is cancelled is undone, even if its car was deleted and restored', async () => {
  const { dealer, car, offer } = await closedDeal();
  await ok(actionsOn(dealer, car).remove());
  await ok(actionsOn(dealer, car).restore());
  await ok(dispute(dealer, offer));
  await ok(resolve(operator, offer, 'cancel'));
  await untilCar(dealer, car, { sellingStatus: 'available', archived: false });
});

test('a deleted car that is restored just as its dispute is closed is sold, or the close is refused', async () => {
  for (let round = 0; round < 3; round += 1) {
    const { dealer, car, offer } = await agreedDeal();
    await ok(dispute(dealer, offer));
    await ok(actionsOn(dealer, car).remove());
    const [{ status }] = await Promise.all([
      resolve(operator, offer, 'close'),
      ok(actionsOn(dealer, car).restore()),
    ]);
    expect([
      [200, 'sold'],
      [409, 'available'],
    ]).toContainEqual([status, (await dealer.car(car)).sellingStatus]);
  }
});
