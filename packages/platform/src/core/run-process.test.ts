import { join } from 'node:path';
import { eventually } from '../../../../tests/support/eventually';
import { ROOT, launch } from '../../../../tests/support/system';

async function runAndSignal(start, signal) {
  const built = JSON.stringify(join(ROOT, 'packages/platform/dist/core/run-process'));
  const script = `require(${built}).runProcess('test', ${start});
    setInterval(() => undefined, 1000);
    console.log('begun');`;
  const run = launch([process.execPath, '--eval', script]);
  await eventually(() => run.output.includes('begun'));
  run.child.kill(signal);
  expect(await run.exited).toBe(0);
  return run.output;
}

test.each([
  ['SIGTERM', false],
  ['SIGINT', true],
])('%s stops a process (hurried: %s)', async (signal, hurried) => {
  const start = `async () => async (stopping) => console.log(JSON.stringify(stopping))`;
  expect(await runAndSignal(start, signal)).toContain(JSON.stringify({ hurried }));
});

test('SIGTERM ends a start that would never finish', async () => {
  const output = await runAndSignal('() => new Promise(() => undefined)', 'SIGTERM');
  expect(output).toContain('Stopped while starting');
});
