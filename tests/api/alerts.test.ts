import { letMinutesPass } from '../support/alerts';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { untilLogged, untilOffer } from '../support/inventory';
import { ask } from '../support/inbox';
import { closeDeal } from '../support/reports';
import { market, system } from '../support/shared';

const pageOf = ({ vehicleId, id }) =>
  `${market.url}/allVehicle/offerVehicle/chat/${vehicleId}/${id}`;
const act = (buyer, { id }, body) => ok(buyer.post(`/api/v1/buyer/offers/${id}/actions`, body));
const read = (dealer, { id }) => ok(dealer.post(`/chat/message/mark-last-seen/${id}`, {}));

/** The mail that each reader gets while `minutes` pass for a dealership or a buyer. */
async function mailsAfter(minutes, audience, readers = [audience]) {
  await letMinutesPass(system, audience, minutes);
  const news = readers.map(async (reader) => {
    const all = await market.mailTo(reader.email);
    const fresh = all.slice(0, all.length - (reader.mailsSeen ?? 0));
    reader.mailsSeen = all.length;
    return fresh.filter(({ text }) => /Open the offer|Read and reply/.test(text));
  });
  return Promise.all(news);
}

const subjectsAfter = async (...args) =>
  (await mailsAfter(...args)).map((mails) => mails.map(({ subject }) => subject));

/** The mail about the new offer is out of the way, and the pause after it has begun. */
async function negotiation() {
  const made = await market.negotiation();
  await mailsAfter(1, made.dealer);
  return made;
}

test('a new offer is mailed at once with a plain link, and those that follow share a mail', async () => {
  const [dealer, buyer] = await Promise.all([
    market.dealer(),
    market.buyer({ fullName: '<img src=x> & Co' }),
  ]);
  const [sales, stock] = [
    await market.member(dealer, 'sales'),
    await market.member(dealer, 'inventory'),
  ];
  const cars = await Promise.all([1, 2, 3].map(() => dealer.addCar()));
  const first = await ok(buyer.offer(cars[0], 17_500));

  const { text, html } = await market.mailAbout(dealer.email, `New offer on ${cars[0].title}`);
  expect(text).toContain('<img src=x> & Co offered $17,500');
  expect(text.match(/http\S+/g)).toEqual([pageOf(first), `${market.url}/settings/alerts`]);
  expect(html).toContain('&lt;img src=x&gt; &amp; Co');
  // Lengthens the pause that follows a mail, for a slow machine.
  await mailsAfter(-1, dealer, [dealer, sales]);

  const second = await ok(buyer.offer(cars[1]));
  expect(await subjectsAfter(0.1, dealer)).toEqual([[]]);
  const question = { vehicleId: cars[2].id, question: 'Any rust?' };
  const third = await ok(buyer.post('/api/v1/buyer/offers', question));

  const [owners, colleagues, others] = await mailsAfter(2, dealer, [dealer, sales, stock]);
  expect(owners).toMatchObject([{ subject: `2 new leads at ${dealer.user.dealershipName}` }]);
  for (const part of [pageOf(second), pageOf(third)]) expect(owners[0].text).toContain(part);
  expect(owners[0].text.match(/Any rust/g)).toHaveLength(1);
  expect([colleagues.length, others.length]).toEqual([1, 0]);
});

test('unread messages give one mail, more of them one an hour, and read ones none', async () => {
  const { dealer, buyer, offer } = await negotiation();
  await ok(buyer.say(offer, 'Seen in time'));
  await read(dealer, offer);
  expect(await subjectsAfter(2, dealer)).toEqual([[]]);

  for (const body of ['One', 'Two', 'Three']) await ok(buyer.say(offer, body));
  expect(await subjectsAfter(0, dealer)).toEqual([[]]);
  const [mails] = await mailsAfter(2, dealer);
  expect(mails).toMatchObject([{ text: expect.stringMatching(/sent 3 messages .*“Three”/) }]);

  await ok(buyer.say(offer, 'Four'));
  expect(await subjectsAfter(30, dealer)).toEqual([[]]);
  expect(await subjectsAfter(31, dealer)).toEqual([['New messages from Test Buyer']]);
});

test('a reply within the wait leaves only its own mail, for the other side', async () => {
  const { dealer, buyer, offer } = await negotiation();
  await ok(buyer.say(offer, 'Is it there?'));
  await ok(dealer.say(offer, 'It is'));
  expect(await subjectsAfter(2, dealer)).toEqual([[]]);
  const [toBuyer] = await mailsAfter(2, buyer);
  expect(toBuyer).toMatchObject([{ text: expect.stringContaining('“It is”') }]);
});

test('a message after an offer with words is mailed, though an alert for its sender waited', async () => {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  const car = await dealer.addCar();
  const enquiry = await ask(buyer, car, 'Is it available?');
  await ok(dealer.say(enquiry, 'It is'));
  const offer = { vehicleId: car.id, amount: 18_000, question: 'Would this do?' };
  await ok(buyer.post('/api/v1/buyer/offers', offer));
  await ok(buyer.say(enquiry, 'I can come today'));
  const [mails] = await mailsAfter(61, dealer);
  expect(mails.map(({ text }) => text).join()).toContain('“I can come today”');
});

test('a question that is asked again is mailed again', async () => {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  const enquiry = await ask(buyer, await dealer.addCar(), 'Is it available?');
  await mailsAfter(2, dealer);
  await read(dealer, enquiry);
  await ok(buyer.say(enquiry, 'Is it available?'));
  expect(await subjectsAfter(2, dealer)).toEqual([['New message from Test Buyer']]);
});

test('a buyer gets one mail for what they have not read, across dealerships', async () => {
  const { dealer, buyer, offer } = await market.negotiation();
  const rival = await market.dealer();
  const other = await ok(buyer.offer(await rival.addCar()));
  await ok(dealer.say(offer, 'Come by today'));
  await ok(rival.say(other, 'Ours is cheaper'));

  const [mails] = await mailsAfter(2, buyer);
  expect(mails).toMatchObject([{ subject: 'New messages about 2 cars' }]);
  expect(mails[0].text.match(/http\S+/g)).toEqual(
    [offer, other].map(({ id }) => `${market.url}/shop/offers/${id}`),
  );

  await ok(dealer.say(offer, 'Or tomorrow'));
  await ok(buyer.post(`/api/v1/buyer/offers/${offer.id}/last-seen`, {}));
  expect(await subjectsAfter(61, buyer)).toEqual([[]]);
});

test("an assigned offer's mail goes to whoever has it, and to those who ask", async () => {
  const { dealer, buyer, offer, car } = await negotiation();
  const sales = await market.member(dealer, 'sales');
  const manager = await market.member(dealer, 'manager');
  const team = [dealer, sales, manager];
  const { myId } = await ok(sales.get('/api/v1/inbox/assignees'));
  await ok(dealer.put(`/api/v1/inbox/${offer.id}`, { assigneeId: myId }));
  await ok(manager.put('/api/v1/alerts', { colleagues: true }));
  expect(await ok(manager.put('/api/v1/alerts', { messages: false }))).toEqual({
    ...(await ok(dealer.get('/api/v1/alerts'))),
    colleagues: true,
    messages: false,
  });
  await untilLogged(dealer, { action: 'person.alerts_changed', detail: 'Turned messages off.' });
  expect(await subjectsAfter(2, dealer, team)).toEqual([[], [`Assigned to you: ${car.title}`], []]);

  await ok(sales.decide(offer, 'countered', { amount: 19_500 }));
  await act(buyer, offer, { action: 'counter', amount: 18_500 });
  const countered = [`Counter-offer on ${car.title}`];
  expect(await subjectsAfter(2, dealer, team)).toEqual([[], countered, countered]);

  await ok(buyer.say(offer, 'Well?'));
  expect(await subjectsAfter(2, dealer, team)).toEqual([[], ['New message from Test Buyer'], []]);

  await ok(dealer.delete(`/api/v1/members/${(await dealer.membershipOf(sales)).id}`));
  await act(buyer, offer, { action: 'withdraw' });
  const withdrawn = [`Offer withdrawn on ${car.title}`];
  expect(await subjectsAfter(2, dealer, team)).toEqual([withdrawn, [], withdrawn]);
});

test('staff hear before their turn runs out, and when it has', async () => {
  const { dealer, offer, car } = await negotiation();
  const withOffers = (use) =>
    system.withDatabase('offers-chat', (db) => use(db.collection('offers')));
  const expireIn = (ms) =>
    withOffers((offers) =>
      offers.updateOne({ _id: offer.id }, { $set: { expiresAt: new Date(Date.now() + ms) } }),
    );

  await expireIn(3_600_000);
  await eventually(() =>
    withOffers(async (offers) => (await offers.findOne({ _id: offer.id })).reminded),
  );
  expect(await subjectsAfter(2, dealer)).toEqual([[`Offer about to expire on ${car.title}`]]);

  await expireIn(0);
  await untilOffer(dealer, offer, 'expired');
  expect(await subjectsAfter(2, dealer)).toEqual([[`Offer expired on ${car.title}`]]);
});

test("the operator's note on a dispute arrives even with every alert off", async () => {
  const { dealer, buyer, offer } = await negotiation();
  const off = { offers: false, moves: false, expiries: false, messages: false };
  await ok(dealer.put('/api/v1/alerts', off));
  await closeDeal(dealer, offer);
  await act(buyer, offer, { action: 'dispute', reason: 'It has a dent' });
  expect(await subjectsAfter(2, dealer)).toEqual([[]]);

  const resolution = { outcome: 'cancel', note: 'The dent was not listed.' };
  const operator = await market.operator();
  await ok(operator.post(`/api/v1/operator/disputes/${offer.id}/resolution`, resolution));
  const [mails] = await mailsAfter(2, dealer);
  expect(mails).toMatchObject([{ text: expect.stringMatching(/cancelled your deal.*not listed/) }]);
});
