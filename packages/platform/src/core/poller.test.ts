import { log } from './logger';
import { Poller } from './poller';

log.level = 'silent';

test('a rare task is soon tried again after a failure, and keeps its interval after a success', async () => {
  jest.useFakeTimers();
  const task = jest.fn().mockRejectedValueOnce(new Error('Not up yet'));
  const poller = new Poller('A rare task', 900_000, task);
  poller.start();

  await jest.advanceTimersByTimeAsync(10_000);
  expect(task).toHaveBeenCalledTimes(2);
  await jest.advanceTimersByTimeAsync(899_000);
  expect(task).toHaveBeenCalledTimes(2);
  await jest.advanceTimersByTimeAsync(1000);
  expect(task).toHaveBeenCalledTimes(3);
  await poller.stop();
});
