import { expect, test } from '@playwright/test';
import { join } from 'node:path';
import { button, heading } from '../../browser/support/actions';
import { watchConsole } from '../../browser/support/fixtures';
import { DESKTOP, expectAccessible, PHONE } from '../../browser/support/screens';
import { APPS } from './screen-list';

const WAITING = '.spinner, [role=progressbar]';

/** The screens of an app that `isWanted`, each with a `name` and someone to open it `as`. */
export function screensOf(app, isWanted = () => true) {
  const { reader, screens } = APPS[app];
  return Object.entries(screens)
    .map(([name, screen]) => ({ name: `${app}-${name}`, as: reader, ...screen }))
    .filter(isWanted);
}

function savedSession(role, { id, email, user, token }) {
  if (role === 'operator') return ['forecourt.operator', { token }];
  if (role === 'buyer') return ['forecourt.buyer', { buyer: { id, email }, token }];
  return ['forecourt.dealer', { user, token }];
}

/**
 * Walks through screens in one tab, which keeps its scripts cached. `world` has a function for
 * each person and record that the screens name.
 */
export class Tourist {
  role;
  /** Whether the next screen can be reached without loading the app again. */
  canStay = false;

  constructor(
    readonly page,
    readonly world,
    readonly state,
  ) {}

  /** A screen that fails does not hide the rest. `expectContent` says what each must show. */
  async visit(screens, expectContent, ignoredInConsole = undefined) {
    const complaints = watchConsole(this.page.context(), ignoredInConsole);
    const failures = [];
    for (const screen of screens) {
      const look = async () => {
        await this.open(screen);
        await expectContent(screen);
        await expect(this.page.locator(WAITING).filter({ visible: true })).toHaveCount(0);
        await this.checkWidths(screen.name);
        expect(complaints.splice(0), 'the console').toEqual([]);
      };
      await test.step(screen.name, look).catch(({ message }) => {
        this.canStay = false;
        failures.push(`${screen.name}: ${message}`);
      });
    }
    if (failures.length > 0) throw new Error(failures.join('\n\n'));
  }

  async open({ route, of = [], after, hash, as, open, send }) {
    const { page, world } = this;
    const ids = [];
    for (const record of of) ids.push((await world[record]()).id);
    if (after) await world[after]();
    const path = of.length > 0 ? route(...ids) : route;

    await page.setViewportSize(PHONE);
    if (as === this.role && this.canStay) {
      await this.moveWithinApp(path);
    } else {
      await this.become(as);
      await page.goto(world.url + path + (hash ? `#${await world[hash]()}` : ''));
    }
    // These two have one app each. A modal or a form that was filled in would hold them back.
    this.canStay = ['dealer', 'operator'].includes(as) && !open && !send;
    if (open) {
      await button(page.getByRole('banner'), open).click();
      // Or the page behind it could answer for the modal, which is lazy and then fades in.
      await expect(page.getByRole('dialog').locator('..')).toHaveCSS('opacity', '1');
    }
  }

  /** Starting react-admin takes longer than all the checks, so its router is steered instead. */
  async moveWithinApp(path) {
    const steer = (to) => {
      history.pushState({ idx: history.state.idx + 1 }, '', to);
      window.dispatchEvent(new PopStateEvent('popstate'));
    };
    // By way of an empty page, so that no text of the last screen can pass for this one's.
    await this.page.evaluate(steer, this.role === 'operator' ? '/ops/between' : '/between');
    await heading(this.page, '404').waitFor();
    await this.page.evaluate(steer, path);
  }

  async become(role) {
    if (role === this.role) return;
    const saved = role === 'visitor' ? null : savedSession(role, await this.world[role]());
    await this.page.goto(`${this.world.url}/robots.txt`);
    await this.page.evaluate((entry) => {
      localStorage.clear();
      if (entry) localStorage.setItem(entry[0], JSON.stringify(entry[1]));
    }, saved);
    this.role = role;
  }

  async checkWidths(name) {
    const { page, state } = this;
    const folder = process.env.SCREENSHOT_DIR;
    for (const size of [PHONE, DESKTOP]) {
      await page.setViewportSize(size);
      await expect
        .poll(
          () => page.evaluate(() => document.documentElement.scrollWidth),
          `the width at ${size.width}`,
        )
        .toBeLessThanOrEqual(size.width);
      // axe is the slow part, so the states share the two widths between them.
      if (size === (state === 'empty' ? PHONE : DESKTOP)) await expectAccessible(page, name);
      if (folder) {
        const path = join(folder, `${state}-${name}-${size.width}.png`);
        await page.screenshot({ path, fullPage: true, animations: 'disabled' });
      }
    }
  }
}

export const expectText = (page, text) =>
  expect(
    page.locator('main, [role=dialog]').getByText(text).filter({ visible: true }).first(),
  ).toBeVisible();
