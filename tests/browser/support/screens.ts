import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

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
  // Loading axe, and describing each element that passes, both cost more than the check itself.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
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
