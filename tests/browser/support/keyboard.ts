import { expect } from '@playwright/test';

const MOST_STOPS = 40;

/** Presses Tab, or Shift+Tab, until it is on `target`. Focus must show at each stop on the way. */
export async function tabTo(target) {
  await expect(target).toBeEnabled();
  const page = target.page();
  for (let stops = 0; stops < MOST_STOPS; stops += 1) {
    const key = await target.evaluate(keyTowards);
    if (!key) return;
    await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(hiddenFocus)).toBeNull();
  }
  throw new Error(`${MOST_STOPS} presses of Tab did not reach ${target}`);
}

export async function activate(target, key = 'Enter') {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

export async function typeInto(target, text) {
  await tabTo(target);
  await target.page().keyboard.type(text);
}

/** Runs in the page. */
function keyTowards(target) {
  const focused = document.activeElement;
  if (focused === target) return null;
  const isBehind = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  return isBehind ? 'Shift+Tab' : 'Tab';
}

/** Runs in the page. Says why the focused control cannot be seen to be so, if it cannot. */
function hiddenFocus() {
  const focused = document.activeElement;
  // Between the last stop and the first, focus is in the browser's own controls.
  if (focused === document.body) return null;

  const hasOutline = (element) => element && getComputedStyle(element).outlineStyle !== 'none';
  // A card draws its link's ring, and a text field thickens the frame that lies beside its input.
  const frame = focused.parentElement.querySelector(':scope > fieldset');
  const hasRing =
    [focused, focused.parentElement, focused.closest('li')].some(hasOutline) ||
    (frame && getComputedStyle(frame).borderTopWidth === '2px');
  if (!hasRing) return `No ring on ${focused.outerHTML}`;

  const [{ x, y, width, height }] = focused.getClientRects();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return focused.parentElement.contains(onTop) || onTop?.control === focused
    ? null
    : `Out of sight: ${focused.outerHTML}`;
}
