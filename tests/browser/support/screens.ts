import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { join } from 'node:path';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

/**
 * Checks that what is on screen fits a phone and a desktop and passes axe, and saves a screenshot
 * of each when SCREENSHOT_DIR is set. `differsOnPhone` runs axe at both widths.
 */
export async function checkScreen(page, name, { differsOnPhone = false } = {}) {
  const original = page.viewportSize();
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await page.evaluate(settle);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, `the width of ${name}`).toBeLessThanOrEqual(size.width);

    const folder = process.env.SCREENSHOT_DIR;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${size.width}.png`) });
    if (size === DESKTOP || differsOnPhone) await expectAccessible(page, name);
  }
  await page.setViewportSize(original);
}

export async function expectAccessible(page, name) {
  await page.evaluate(settle);
  // No screen has frames, and legacy mode saves opening a second page for each check.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const grave = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  expect(grave, `accessibility of ${name}`).toEqual([]);
}

/** Runs in the page. Colours in mid-transition would fail the contrast check. */
async function settle() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const ending = document
    .getAnimations()
    .filter(({ effect }) => effect.getComputedTiming().endTime !== Infinity);
  await Promise.allSettled([document.fonts.ready, ...ending.map(({ finished }) => finished)]);
}
