import { ObjectId } from 'mongodb';

const NOON = Date.parse('2030-01-01T12:00:00Z');

/** As another process has it, with no memory of earlier ids. */
async function ofNewProcess() {
  jest.resetModules();
  return (await import('./ids')).newId;
}

beforeEach(() => jest.useFakeTimers({ now: NOON }));
afterEach(() => jest.useRealTimers());

test('ids that two processes make within one second sort by age', async () => {
  const processes = [await ofNewProcess(), await ofNewProcess()];
  const ids = Array.from({ length: 50 }, (_unused, index) => {
    jest.setSystemTime(NOON + index);
    return processes[index % 2]();
  });
  expect(ids.toSorted()).toEqual(ids);
  expect(new ObjectId(ids[49]).getTimestamp()).toEqual(new Date(NOON));
});

test('two processes make different ids at one moment', async () => {
  expect((await ofNewProcess())()).not.toBe((await ofNewProcess())());
});

test("one process's ids keep rising while the clock stands still or goes back", async () => {
  const newId = await ofNewProcess();
  const ids = Array.from({ length: 70_000 }, newId);
  jest.setSystemTime(NOON - 5000);
  ids.push(newId());
  expect(ids.filter((id, index) => id.length !== 24 || id <= (ids[index - 1] ?? ''))).toEqual([]);
});
