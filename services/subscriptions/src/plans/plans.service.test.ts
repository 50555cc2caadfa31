import { pricesOnOffer } from './plans.service';

const product = { active: true, metadata: { forecourt_plan: 'true' } };
const recurring = { interval: 'month', interval_count: 1, usage_type: 'licensed' };
const unmarked = { ...product, metadata: {} };

test.each([
  ['a monthly price of a marked product', {}, true],
  ['a yearly one', { recurring: { ...recurring, interval: 'year' } }, true],
  ['a starter price, marked or not', { product: unmarked, lookup_key: 'forecourt_monthly' }, true],
  ['a price of another product', { product: unmarked }, false],
  ['one of an archived product', { product: { ...product, active: false } }, false],
  ['one of a deleted product', { product: { deleted: true } }, false],
  ['a weekly one', { recurring: { ...recurring, interval: 'week' } }, false],
  ['a quarterly one', { recurring: { ...recurring, interval_count: 3 } }, false],
  ['a metered one', { recurring: { ...recurring, usage_type: 'metered' } }, false],
  ['a tiered one', { unit_amount: null }, false],
])('whether %s is on offer', async (_what, changes, isOnOffer) => {
  const list = () => [{ product, recurring, unit_amount: 9900, ...changes }];
  expect(await pricesOnOffer({ v1: { prices: { list } } })).toHaveLength(Number(isOnOffer));
});
