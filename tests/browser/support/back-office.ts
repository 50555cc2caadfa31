import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';
import { button } from './actions';

/** Would become an element, and lose its tags, if it were taken for HTML. */
export const MARKUP = '<img src=x><b>Bold</b>';

export const dialog = (page) => page.getByRole('dialog');
export const row = (page, text) =>
  page.getByRole('main').getByRole('listitem').filter({ hasText: text });
export const radio = (scope, label) => scope.getByRole('radio', { name: new RegExp(`^${label} `) });

/** Submits the open modal and waits for it to be accepted. */
export async function confirm(page, label) {
  await button(dialog(page), label).click();
  await expect(dialog(page)).toBeHidden();
}

export async function openAsOperator(page, market, path) {
  const { token } = await market.operator();
  await page.goto('/health/ready');
  await page.evaluate(
    (saved) => localStorage.setItem('forecourt.operator', saved),
    JSON.stringify({ token }),
  );
  await page.goto(path);
}

/** An authenticator app. A code works once, so `next` is the one that the following 30 s bring. */
export function authenticator(secret) {
  const totp = new TOTP({ secret: secret.replaceAll(' ', '') });
  return {
    now: () => totp.generate(),
    next: () => totp.generate({ timestamp: Date.now() + totp.period * 1000 }),
  };
}

/** Goes as far as the QR code, and answers the app that has read it. */
export async function startTwoStep(page, password) {
  await button(page, 'Set up').click();
  await dialog(page).getByLabel('Password', { exact: true }).fill(password);
  await button(page, 'Continue').click();
  await expect(dialog(page).getByRole('img', { name: /QR code/ })).toBeVisible();
  return authenticator(await dialog(page).getByRole('code').innerText());
}

export async function shownRecoveryCodes(page) {
  const modal = page.getByRole('dialog', { name: 'Save your recovery codes' });
  return (await modal.getByRole('code').innerText()).trim().split('\n');
}
