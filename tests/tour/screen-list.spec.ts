import { expect, test } from '@playwright/test';
import { APPS, ROUTES } from './support/screen-list';

test('the tour lists every route', () => {
  const screens = Object.values(APPS).flatMap(({ screens }) => Object.values(screens));
  const toured = new Set(screens.map(({ route }) => route));
  expect(ROUTES.filter((route) => !toured.has(route)).map(String)).toEqual([]);
});
