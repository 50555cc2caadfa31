import { ok } from '../support/client';
import { ask, inboxOf, personIdOf, triage } from '../support/inbox';
import {
  button,
  chatPath,
  field,
  heading,
  link,
  messages,
  openAsDealer,
  say,
} from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

const rows = (page) => page.getByRole('main').getByRole('listitem');
const tab = (page, name) => page.getByRole('tab', { name, exact: true });

test('the inbox fills by itself, counts what waits, and is worked through', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const [ann, bob, cy] = await Promise.all(
    ['Ann Archer', 'Bob Baker', 'Cy Cooper'].map((fullName) => market.buyer({ fullName })),
  );
  const sam = await market.member(dealer, 'sales', { fullName: 'Sam Seller' });
  const car = await dealer.addCar({ title: '2019 Honda Civic EX' });
  await openAsDealer(page, dealer, '/offered-vehicles');
  await expect(heading(page, 'No offers yet')).toBeVisible();
  await checkScreen(page, 'inbox-empty');

  const countered = await ok(bob.offer(car, 17_000));
  await ok(dealer.decide(countered, 'countered', { amount: 19_500 }));
  const offer = await ok(ann.offer(car, 18_250));
  await ok(ann.say(offer, 'I can pick it up on Saturday morning, if the price is right for you.'));
  await ask(cy, await dealer.addCar({ title: '2016 Ford Transit 250' }), 'Any rust?');

  await expect(rows(page)).toHaveText([
    /Ann Archer1 unread.*\$18,250 best offer.*\$1,750 below the \$20,000 asked.*left/,
    /Cy Cooper1 unread.*Any rust\?.*Question/,
    /Bob Baker.*\$19,500 your counter.*\$500 below the \$20,000 asked.*Best offer on this car: \$18,250/,
  ]);
  await expect(page).toHaveTitle('(2) Offers · Forecourt');
  await expect(link(page, 'Offers 2 waiting')).toBeVisible();
  expect(await page.getByText('Message from').count()).toBe(0);

  await rows(page).first().getByRole('combobox').selectOption('Sam Seller');
  await expect.poll(() => inboxOf(sam, { assignment: 'mine' })).toMatchObject([{ id: offer.id }]);
  await checkScreen(page, 'inbox', { differsOnPhone: true });

  await tab(page, 'Unassigned').click();
  await expect(rows(page)).toHaveText([/Cy Cooper/, /Bob Baker/]);
  await tab(page, 'Waiting').click();
  await expect(rows(page)).toHaveText([/Ann Archer/, /Cy Cooper/]);

  const box = page.getByRole('textbox', { name: 'Message' });
  await link(page, 'Ann Archer').click();
  await box.fill('Saturday is f');
  await checkScreen(page, 'inbox-offer');
  await link(page, 'Next waiting').click();
  await expect(messages(page)).toHaveText([/Any rust\?/]);
  await expect(box).toBeEmpty();
  await checkScreen(page, 'inbox-enquiry');
  await button(page, 'No reply needed').click();
  await expect(page).toHaveTitle(/^\(1\) /);
  await link(page, 'Next waiting').click();
  await expect(box).toHaveValue('Saturday is f');
  await expect(link(page, 'Next waiting')).toBeHidden();

  await link(page, 'Back to offers').click();
  await expect(rows(page)).toHaveText([/Ann Archer/]);
  await button(rows(page), 'Accept').click();
  await button(page.getByRole('dialog', { name: 'Accept $18,250?' }), 'Accept offer').click();
  await expect(heading(page, 'Nobody is waiting')).toBeVisible();
  await expect(page).toHaveTitle('Offers · Forecourt');
  await tab(page, 'All').click();
  await expect(rows(page)).toHaveCount(3);
  await field(page, 'Search by buyer or car').fill('archer');
  await expect(rows(page)).toHaveText([/Ann Archer.*Accepted/]);
});

test('a counter being typed outlives its row', async ({ page, market }) => {
  const { dealer, offer } = await market.negotiation();
  await openAsDealer(page, dealer, '/offered-vehicles');
  await tab(page, 'Unassigned').click();
  await button(rows(page), 'Counter').click();
  await field(page, 'Your counter-offer').fill('19,500');

  await ok(triage(dealer, offer, { assigneeId: await personIdOf(dealer) }));
  await expect(page.locator('.inbox-row')).toHaveCount(0);
  await button(page, 'Send counter-offer').click();
  await expect.poll(() => inboxOf(dealer)).toMatchObject([{ amount: 19_500, action: 'buyer' }]);
});

test("another dealership's offer opens from the group's inbox, and from a plain link", async ({
  page,
  market,
}) => {
  const main = await market.dealer({ accountType: 'corporate', dealershipName: 'Main Motors' });
  const branch = await main.addDealership();
  await market.review(branch, { verificationStatus: 'approved' });
  const owner = await branch.switchTo(main);
  const buyer = await market.buyer({ fullName: 'Ann Archer' });
  const near = await ok(buyer.offer(await owner.addCar()));
  await openAsDealer(page, owner, '/offered-vehicles');
  await expect(rows(page)).toHaveText([/Main Motors/]);

  const far = await ok(buyer.offer(await branch.addCar()));
  await expect(rows(page)).toContainText(['Main Motors', branch.user.dealershipName]);
  await checkScreen(page, 'inbox-group');
  await link(rows(page).last(), 'Ann Archer').click();
  await expect(page.getByText(`Switching To ${branch.user.dealershipName}`)).toBeVisible();
  await say(page, 'Hello from the branch');
  await expect.poll(() => ok(buyer.messages(far))).toMatchObject([{ business: branch.id }]);

  await page.goto(chatPath(near));
  await expect(page.getByText('Your other tabs will switch too')).toBeVisible();
  await checkScreen(page, 'offer-elsewhere');
  await button(page, 'Switch to Main Motors').click();
  await expect(heading(page, 'No messages yet')).toBeVisible();
  await expect(page).toHaveURL(chatPath(near));

  await page.goto(chatPath((await market.negotiation()).offer));
  await expect(heading(page, 'We could not find this offer')).toBeVisible();
});
