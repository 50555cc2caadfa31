import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { choosePort } from '../../packages/cli/src/local/ports';
import { eventually } from './eventually';
import { FORECOURT, System, launch, temporaryFolder } from './system';

/** Runs a second gateway before the shared system. `files` maps settings to their files' content. */
export async function withOperatorFiles(files, use) {
  const folder = temporaryFolder();
  const port = await choosePort();
  const url = `http://127.0.0.1:${port}`;
  const { addresses } = System.shared().state;
  const settings = { HOST: '127.0.0.1', PORT: String(port), PUBLIC_URL: url, RATE_LIMITS: 'off' };
  for (const [setting, content] of Object.entries(files)) {
    settings[setting] = join(folder, `${setting} #2, 100% café.doc`);
    writeFileSync(settings[setting], content);
  }

  const run = launch([...FORECOURT, 'serve', 'gateway'], {
    ...addresses,
    ...settings,
    FORECOURT_MODE: 'local',
  });
  try {
    await eventually(() => run.output.includes('"ready"') || run.child.exitCode !== null);
    if (run.child.exitCode !== null) throw new Error(`Exit ${await run.exited}: ${run.output}`);
    await use(url);
  } finally {
    run.child.kill('SIGKILL');
    await run.exited;
    rmSync(folder, { recursive: true });
  }
}
