import { URI } from 'otpauth';
import { CARDS, Payer, payOn, payingDealer, stripeFor } from '../../support/billing';
import { BLUE, brandingOf, logoPng } from '../../support/brands';
import { report } from '../../support/buyer-data';
import { ok } from '../../support/client';
import { eventually } from '../../support/eventually';
import { feedOf, startFeedServer } from '../../support/feed-server';
import { apiClient, startReceiver } from '../../support/integrations';
import { Marketplace, PASSWORD, toForm } from '../../support/marketplace';
import { act, ask, counter, dispute, inHours } from '../../support/negotiation';
import { photoFile } from '../../support/pictures';

const OPERATOR = { email: 'operator@example.test', password: PASSWORD };

/**
 * Fills an empty marketplace with made-up records of every kind. Answers its `callers`, and the
 * `facts` that no route tells twice.
 */
export async function furnish(system) {
  await system.internalCall('auth', '/calls/createOperator', OPERATOR);
  await system.internalCall('subscriptions', '/calls/createStarterPlans', null);
  const market = new Marketplace(system.url, OPERATOR);
  const operator = await market.operator();
  const dealer = await market.dealer({ accountType: 'corporate' });
  const buyer = await market.buyer({ fullName: 'Zoë Test', phoneNumber: '+17025550111' });
  const applicant = await market.applicant();

  const { callers: team, ...teamFacts } = await addTeam(market, dealer);
  const feedUrl = await addInventory(market, dealer, buyer);
  await addDeals(market, dealer, buyer);
  const payers = await addBilling(market, stripeFor(system.state.stripe), dealer);
  const leftBehind = await addLeftBehind(market);
  return {
    callers: { visitor: market.visitor, operator, dealer, buyer, applicant, ...team, ...payers },
    facts: { ...teamFacts, feedUrl, leftBehind, dealerEmail: dealer.email, dealerId: dealer.id },
  };
}

async function addTeam(market, dealer) {
  const sales = await market.member(dealer, 'sales');
  const twoStep = '/api/v1/account/two-step';
  const { uri } = await ok(sales.post(`${twoStep}/setup`, { password: PASSWORD }));
  await ok(sales.post(`${twoStep}/confirm`, { otp: URI.parse(uri).generate() }));
  await ok(dealer.put('/api/v1/account/picture', toForm({ image: await photoFile() })));

  const branding = brandingOf(dealer);
  await ok(branding.colors(BLUE));
  await ok(
    branding.logos({ name: 'Test Group', fullLogo: new File([await logoPng()], 'logo.png') }),
  );

  const delegate = await market.delegate(dealer, { expiresInHours: 72 });
  const program = await apiClient(dealer, ['vehicles:read']);
  const receiver = await startReceiver();
  await receiver.subscribe(dealer, { events: ['offer.expired'] });
  await receiver.close();
  await ok(dealer.post('/api/v1/saved-replies', { title: 'Hours', body: 'We open at nine.' }));
  return {
    callers: { sales, delegate, program },
    twoStep: { email: sales.email, uri },
    invitation: await market.invite(dealer, 'invited@example.test'),
  };
}

/** Answers the owners of two dealerships. The second has set up again what the others left. */
async function addLeftBehind(market) {
  const owners = [await market.dealer(), await market.dealer()];
  const receiver = await startReceiver();
  const setUpFeed = async (pusher, linker) => {
    await ok(pusher.post('/api/v1/feed/push-url'));
    await ok(linker.toggleSync(true, 'https://feed.invalid/inventory.csv'));
    await pusher.settledRun();
  };
  for (const owner of owners) {
    const partner = await market.member(owner, 'owner');
    await receiver.subscribe(partner, { events: ['offer.expired'] });
    await setUpFeed(partner, await market.delegate(owner));
    await ok(owner.delete(`/api/v1/members/${(await owner.membershipOf(partner)).id}`));
  }
  await setUpFeed(owners[1], owners[1]);
  await receiver.close();
  return owners.map(({ email }) => email);
}

async function addInventory(market, dealer, buyer) {
  const feed = await startFeedServer();
  const feedUrl = `${feed.serve(feedOf(1, 2, 3))}?token=a-made-up-feed-token`;
  await dealer.sync(feedUrl);
  await ok(dealer.toggleSync(false));
  await feed.close();
  await ok(dealer.post('/api/v1/syndication/urls'));

  const sold = await dealer.addCar();
  await ok(dealer.post(`/api/v1/vehicles/${sold.id}/sale`, { price: 19_500 }));

  const operator = await market.operator();
  const auction = { title: 'Test sale', startsAt: inHours(-1), endsAt: inHours(240) };
  await ok(operator.post('/api/v1/operator/auctions', auction));
  const { id } = await ok(report(buyer, await dealer.addCar({ image: await photoFile() })));
  await ok(operator.post(`/api/v1/operator/listing-reports/${id}/takedown`, { reason: 'A scam.' }));
  return feedUrl;
}

async function addDeals(market, dealer, buyer) {
  const offerOnNewCar = async () =>
    ok(buyer.offer(await dealer.addCar({ image: await photoFile() })));
  await ok(dealer.put('/api/v1/offer-rules/dealership', { declineBelow: 50 }));

  const open = await offerOnNewCar();
  await ok(buyer.say(open, 'Is it still there? 🚗'));
  await ok(dealer.say(open, 'It is.'));
  await ok(counter(dealer, open, 19_000));

  const closed = await offerOnNewCar();
  await ok(dealer.decide(closed, 'accepted'));
  await ok(dealer.close(closed));

  const disputed = await offerOnNewCar();
  await ok(dealer.decide(disputed, 'accepted'));
  await ok(dispute(dealer, disputed));

  await ok(act(buyer, await offerOnNewCar(), 'withdraw'));
  await ok(ask(buyer, await dealer.addCar()));

  const nuisance = await market.buyer();
  const { id: offerId } = await ok(nuisance.offer(await dealer.addCar()));
  await ok(dealer.post('/api/v1/blocked-buyers', { offerId }));
}

async function addBilling(market, stripe, groupOwner) {
  const subscriber = await payingDealer(market, stripe);
  await ok(subscriber.subscribe(CARDS.good));
  await payOn((await ok(subscriber.topUp(20))).url);
  await eventually(async () => (await subscriber.wallet()).balance === 20);

  const branch = await groupOwner.addDealership();
  await market.review(branch, { verificationStatus: 'approved' });
  const group = new Payer(market, stripe, groupOwner);
  const operator = await market.operator();
  await ok(group.changeCard(CARDS.another));
  await ok(group.credit(150));
  await ok(operator.put('/api/v1/operator/billing', { groupPrice: 49 }));
  await ok(group.invoiceGroup());
  // Or the wallet would depend on the month in which it is opened.
  await ok(operator.put('/api/v1/operator/billing', { groupPrice: null }));
  return { subscriber: subscriber.dealer, branch };
}
