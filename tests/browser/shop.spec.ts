import { ok } from '../support/client';
import { unique, uniqueEmail } from '../support/marketplace';
import { counter } from '../support/negotiation';
import {
  button,
  field,
  giveName,
  heading,
  loseNextAnswer,
  messages,
  openAsBuyer,
  openAsDealer,
  region,
  requestCode,
} from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

test('search and sort live in the address', async ({ page, market }) => {
  const dealer = await market.dealer();
  const word = `w${unique()}`;
  await dealer.addCar({ title: `Cheap ${word}`, priceMinRange: 1000 });
  await dealer.addCar({ title: `Dear ${word}`, priceMinRange: 9000 });
  await expect
    .poll(() => ok(market.visitor.get('/api/v1/listings', { filter: { q: word } })))
    .toHaveLength(2);

  await page.goto('/shop');
  const search = page.getByLabel('Search cars');
  await search.fill(word);
  await page.getByLabel('Sort by').selectOption('Price: low to high');
  await expect(page).toHaveURL(`/shop?q=${word}&sort=cheapest`);
  await expect(page.getByRole('listitem')).toHaveText([/Cheap/, /Dear/]);

  await search.fill('hovercraft');
  await search.press('Enter');
  await expect(heading(page, 'No cars match')).toBeVisible();
  await checkScreen(page, 'shop-no-match');
  await page.goBack();
  await expect(search).toHaveValue(word);
});

test('an offer outlives a bad amount, a reload, a wrong code and a bad phone number', async ({
  page,
  market,
}) => {
  const { dealer, car } = await market.negotiation();
  const email = uniqueEmail();
  await page.goto(`/shop/cars/${car.id}`);

  await page.getByLabel('Your offer').fill('12,50');
  await button(page, 'Make an offer').click();
  await expect(page.getByRole('alert')).toContainText('In 12,50, the comma could mark thousands');
  await page.getByLabel('Your offer').fill('12,500.50');
  await button(page, 'Make an offer').click();
  await requestCode(page, email);
  const code = await market.mailedCode(email);

  await page.reload();
  await page.getByLabel('6-digit code').fill(code === '000000' ? '111111' : '000000');
  await button(page, 'Sign in and send offer').click();
  await expect(page.getByRole('alert')).toContainText(/code/);
  await checkScreen(page, 'shop-wrong-code');

  await page.getByLabel('6-digit code').fill(code);
  await button(page, 'Sign in and send offer').click();
  await expect(field(page, 'Full name')).toBeFocused();
  await page.reload();
  await field(page, 'Phone (optional)').fill('555');
  await giveName(page, 'Ann Archer');
  await expect(field(page, 'Phone (optional)')).toHaveAccessibleDescription(/phone/i);
  await checkScreen(page, 'shop-name');

  await field(page, 'Phone (optional)').fill('702 555 0199');
  await button(page, 'Sign in and send offer').click();
  await expect(region(page, 'Offer')).toContainText('$12,500.50');
  expect((await dealer.offersOn(car))[0].buyer).toMatchObject({
    fullName: 'Ann Archer',
    phoneNumber: '+17025550199',
  });
});

/** Signs in a buyer who has an account, which takes no name. */
async function signInAgain(page, market, { email }) {
  const earlier = (await market.mailTo(email)).length;
  await requestCode(page, email);
  await field(page, '6-digit code').fill(await market.mailedCode(email, earlier));
  await field(page, '6-digit code').press('Enter');
}

test('a question typed while signed out joins the conversation that the buyer has', async ({
  page,
  market,
}) => {
  const { buyer, car, offer } = await market.negotiation();
  await page.goto(`/shop/cars/${car.id}`);
  await button(page, 'Ask a question first').click();
  await field(page, 'Your question').fill('Any rust?');
  await button(page, 'Send question').click();
  await signInAgain(page, market, buyer);

  await expect(page).toHaveURL(`/shop/offers/${offer.id}`);
  await expect(messages(page)).toHaveText([/Any rust\?.*Sent$/]);
});

test('an amount typed while signed out is kept, and is not said to be sent until it is', async ({
  page,
  market,
}) => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  await page.goto(`/shop/cars/${car.id}`);
  await page.getByLabel('Your offer').fill('18,500');
  await button(page, 'Make an offer').click();
  await signInAgain(page, market, buyer);
  await expect(page.getByRole('alert')).toContainText('Your $18,500 offer has not been sent.');
  await expect(button(page, 'Send it as a message')).toBeVisible();

  await ok(counter(dealer, offer, 19_500));
  await page.reload();
  await expect(region(page, 'Price and offer')).toContainText('proposes $19,500');
  await checkScreen(page, 'shop-offer-unsent');
  await button(page, 'Send it as a counteroffer').click();
  await expect(page).toHaveURL(`/shop/offers/${offer.id}`);
  expect(await dealer.offersOn(car)).toMatchObject([{ amount: 18_500, action: 'business' }]);
});

test('a question whose answer was lost is not asked twice', async ({ page, market }) => {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  await openAsBuyer(page, buyer, `/shop/cars/${(await dealer.addCar()).id}`);
  await button(page, 'Ask a question first').click();
  await field(page, 'Your question').fill('Any rust?');
  // The socket's news would otherwise have the page find the question by itself.
  await page.route('**/buyer/offers?*', (route) => route.abort());
  await loseNextAnswer(page, '**/buyer/offers');
  await button(page, 'Send question').click();
  await expect(page.getByRole('alert').last()).toContainText('internet connection');

  await page.unroute('**/buyer/offers?*');
  await button(page, 'Send question').click();
  await expect(messages(page)).toHaveText([/Any rust\?/]);
});

test('an amount far above the asking price is questioned before it is sent', async ({
  page,
  market,
}) => {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  const car = await dealer.addCar({ priceMinRange: 10_000 });
  await openAsBuyer(page, buyer, `/shop/cars/${car.id}`);
  await page.getByLabel('Your offer').fill('95,000');
  await button(page, 'Make an offer').click();
  await expect(page.getByRole('alert')).toContainText('far above the asking price of $10,000');
  await checkScreen(page, 'shop-offer-high');
  await button(page, 'Change the amount').click();
  await expect(page.getByLabel('Your offer')).toBeFocused();
  expect(await dealer.offersOn(car)).toEqual([]);

  await button(page, 'Make an offer').click();
  await button(page, 'Yes, offer $95,000').click();
  await expect(region(page, 'Offer')).toContainText('$95,000');
});

test('a buyer changes their name and phone number on the account page', async ({
  page,
  market,
}) => {
  const { dealer, buyer, car } = await market.negotiation();
  await openAsBuyer(page, buyer, '/shop/account');
  await expect(field(page, 'Full name')).toHaveValue('Test Buyer');
  await field(page, 'Phone (optional)').fill('7025550199');
  await giveName(page, 'Ann Baker');
  await expect(page.getByText('Your details are saved.')).toBeVisible();
  await expect(field(page, 'Phone (optional)')).toHaveValue('+1 (702) 555-0199');
  await checkScreen(page, 'shop-account-details');
  await expect
    .poll(() => dealer.offersOn(car))
    .toMatchObject([{ buyer: { fullName: 'Ann Baker' } }]);
});

test('a car that is taken while the buyer types stops taking offers', async ({ page, market }) => {
  const { dealer, car, offer } = await market.negotiation();
  await openAsBuyer(page, await market.buyer(), `/shop/cars/${car.id}`);
  await page.getByLabel('Your offer').fill('19000');
  await ok(dealer.decide(offer, 'accepted'));

  await button(page, 'Make an offer').click();
  await expect(region(page, 'Price and offer')).toContainText(/Sale pending.*not taking new ones/);
  await expect(page.getByLabel('Your offer')).toBeHidden();
  await checkScreen(page, 'shop-car-pending');
});

test('a buyer signs in and out without disturbing a dealer in the same browser', async ({
  page,
  market,
}) => {
  const email = uniqueEmail();
  const dealer = await market.dealer();
  await openAsDealer(page, dealer, '/shop/offers');
  await requestCode(page, email);
  await page.getByLabel('6-digit code').fill(await market.mailedCode(email));
  await button(page, 'Sign in').click();
  await giveName(page, 'Test Buyer');
  await expect(heading(page, 'You have made no offers yet')).toBeVisible();
  await checkScreen(page, 'shop-offers-empty');

  await page.goto(`/shop/cars/${(await dealer.addCar()).id}`);
  await page.getByLabel('Your offer').fill('17,000');
  await button(page, 'Sign out').click();
  await expect(page.getByLabel('Your offer')).toBeEmpty();
  await page.reload();
  await expect(page.getByLabel('Your offer')).toBeEmpty();
  await page.goto('/shop/offers');
  await expect(heading(page, 'Sign in to see your offers')).toBeVisible();
  await page.goto('/');
  await expect(button(page, 'Logout')).toBeVisible();
});
