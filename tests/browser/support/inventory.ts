import { vinCheckDigit } from '@forecourt/contracts';
import { expect } from '@playwright/test';
import { randomInt } from 'node:crypto';
import sharp from 'sharp';
import { ok } from '../../support/client';
import { unique } from '../../support/marketplace';
import { button } from './actions';

export const ADD_PATH = '/allVehicle/addVehicle';
export const editPath = (car) => `/allVehicle/editVehicle/${car.id}`;

export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const toast = (page, text) => page.getByRole('alert').getByText(text, { exact: true });
export const save = (page) => button(page, 'Save vehicle').click();

/** A 2021 Ford F-150 with a made-up serial number. */
export function madeUpVin() {
  const serial = `MFA${randomInt(10_000, 100_000)}`;
  return `1FTFW1E8${vinCheckDigit(`1FTFW1E80${serial}`)}${serial}`;
}

export async function fillIn(scope, values) {
  for (const [label, text] of Object.entries(values)) await field(scope, label).fill(text);
}

export const NEEDED = {
  Year: '2018',
  Make: 'Mazda',
  Model: 'MX-5',
  Fuel: 'Gasoline',
  Title: 'A red roadster',
  Price: '15000',
};

const COLOURS = ['crimson', 'seagreen', 'royalblue', 'goldenrod', 'slategray'];

/** Photo n is called n.jpg and is 100 n pixels wide, which tells it apart once stored. */
export async function photo(number) {
  const create = { width: 100 * number, height: 80, channels: 3, background: COLOURS[number - 1] };
  const buffer = await sharp({ create }).jpeg().toBuffer();
  return { name: `${number}.jpg`, mimeType: 'image/jpeg', buffer };
}

export const photos = (...numbers) => Promise.all(numbers.map(photo));

export function storedPhotos({ pictures }) {
  return Promise.all(
    pictures.map(async ({ image }) => {
      const content = await (await fetch(image.url)).arrayBuffer();
      return (await sharp(content).metadata()).width / 100;
    }),
  );
}

export async function chooseFiles(page, buttonName, files) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, buttonName).click();
  await (await chooser).setFiles(files);
}

/** The dealer's one car, which also proves that there is no second. */
export async function onlyCar(dealer) {
  const cars = await dealer.cars();
  expect(cars).toHaveLength(1);
  return dealer.car(cars[0]);
}

export async function chooseFromMenu(page, car, item) {
  await button(page, `Actions for ${car.title}`).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

export async function planAuction(market) {
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
  const auction = { title: `Sale ${unique()}`, startsAt: inDays(1), endsAt: inDays(2) };
  return ok((await market.operator()).post('/api/v1/operator/auctions', auction));
}

/** Lets the first matching request through, and loses its answer. */
export function loseAnswer(page, url) {
  return page.route(
    url,
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
}
