import { button, heading, openAsDealer } from './support/actions';
import { expect, test } from './support/fixtures';
import {
  ADD_PATH,
  editPath,
  field,
  fillIn,
  madeUpVin,
  onlyCar,
  save,
  toast,
} from './support/inventory';
import { checkScreen } from './support/screens';

const ACCORD = '1HGCM82633A004352';

test('on the add form, the title and the details follow each correction', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  await openAsDealer(page, dealer, ADD_PATH);
  await field(page, 'VIN').fill(ACCORD);
  await expect(field(page, 'Title')).toHaveValue(/^2003 Honda Accord/);
  await field(page, 'VIN').fill('ZZZZZZZZZZZZZZZZZ');
  await expect(page.getByText('Unable to decode vin')).toBeVisible();
  for (const label of ['Year', 'Make', 'Model', 'Trim', 'Engine', 'Title'])
    await expect(field(page, label)).toHaveValue('');

  await field(page, 'VIN').fill(ACCORD);
  await expect(field(page, 'Year')).toHaveValue('2003');
  await field(page, 'Year').fill('2004');
  await expect(field(page, 'Title')).toHaveValue(/^2004 Honda Accord/);

  await fillIn(page, { VIN: madeUpVin(), Mileage: '45.000', Price: '15000' });
  await expect(page.getByText('This VIN is a 2021 Ford F-150')).toBeVisible();
  await expect(field(page, 'Mileage')).toHaveAccessibleDescription(/Type 45,000 or 45\./);
  await checkScreen(page, 'add-corrected');
  await button(page, 'Use the VIN’s details').click();
  await fillIn(page, { Mileage: '45,000', Fuel: 'Gasoline' });
  await save(page);
  await expect(toast(page, 'Vehicle created successfully.')).toBeVisible();
  expect(await onlyCar(dealer)).toMatchObject({
    title: expect.stringMatching(/^2021 Ford F-150/),
    odometer: { value: 45_000 },
  });
});

test("on the edit form, a corrected VIN takes the other car's details away", async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar({
    title: '2003 Honda Accord EX-V6',
    VIN: ACCORD,
    year: 2003,
    make: 'Honda',
    modal: 'Accord',
    trimLevel: 'EX-V6',
    engine: 'Rebuilt last year',
  });
  await openAsDealer(page, dealer, editPath(car));

  // Saved before the decoder has answered.
  const held = [];
  const vin = madeUpVin();
  await page.route(`**/decode-vin?vin=${vin}`, (route) => held.push(route));
  await field(page, 'VIN').fill(vin);
  await save(page);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();

  await expect(heading(page, /^2021 Ford F-150/)).toBeVisible();
  const saved = await onlyCar(dealer);
  expect(saved).toMatchObject({ vin, year: 2021, make: 'Ford', engine: 'Rebuilt last year' });
  expect(saved.trim).not.toBe('EX-V6');
});

test('a correction that cannot be decoded, or that contradicts the form, is not saved unseen', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar({
    VIN: ACCORD,
    year: 2003,
    make: 'Honda',
    modal: 'Accord Coupe',
  });
  await openAsDealer(page, dealer, editPath(car));
  const held = [];
  await page.route(`**/decode-vin?vin=${ACCORD}`, (route) => held.push(route));
  const saveWhileDecoding = async (count) => {
    await expect.poll(() => held.length).toBe(count);
    await save(page);
    await expect(button(page, 'Saving...')).toBeVisible();
    return held.at(-1);
  };

  await field(page, 'VIN').fill(madeUpVin());
  await (await saveWhileDecoding(1)).abort();
  await expect(field(page, 'VIN')).toBeFocused();
  await expect(field(page, 'Make')).toHaveValue('Honda');

  await button(page, 'Decode VIN').click();
  await (await saveWhileDecoding(2)).continue();
  await expect(field(page, 'VIN')).toBeFocused();
  await expect(page.getByText('This VIN is a 2021 Ford F-150')).toBeVisible();
  await expect(field(page, 'Make')).toHaveValue('Ford');
  expect(await onlyCar(dealer)).toMatchObject({ vin: ACCORD, make: 'Honda' });
});
