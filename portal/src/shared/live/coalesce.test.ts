import { coalesce } from './coalesce';

test('calls made during a run share one more run after it', async () => {
  let runs = 0;
  let later;
  const catchUp = coalesce(async () => {
    if (++runs === 1) later = Promise.all([catchUp(), catchUp(), catchUp()]);
  });
  await catchUp();
  await later;
  expect(runs).toBe(2);
});
