import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { SERVERS, compileIfNeeded, sourcesOf } from '../lib/build.mjs';
import { ROOT, loadBuilt, say } from '../lib/workspace.mjs';

const { PROCESSES } = loadBuilt('@forecourt/cli/dist/processes.js');

/** A formatter or a `git checkout` writes several files in a row. */
const SETTLE_MS = 100;

const sourceFolder = (workspace) => join(ROOT, workspace, 'src/');
const packageName = (workspace) => `@forecourt/${basename(workspace)}`;

const imports = (user, used) =>
  sourcesOf(user).some((file) =>
    readFileSync(join(ROOT, file), 'utf8').includes(`from '${packageName(used)}`),
  );

/** The processes that load a workspace, themselves or through other packages. */
function processesUsing(workspace) {
  const users = new Set([workspace]);
  for (const used of users) {
    for (const user of SERVERS) if (!users.has(user) && imports(user, used)) users.add(user);
  }
  return Object.keys(PROCESSES).filter((name) =>
    [...users].some((user) => `${PROCESSES[name]}/`.startsWith(`${packageName(user)}/`)),
  );
}

async function rebuild(workspaces, supervisor) {
  const stale = new Set();
  for (const workspace of workspaces) {
    try {
      if (!(await compileIfNeeded(workspace))) continue;
      const names = processesUsing(workspace);
      if (names.length === 0) say(`Start npm run dev again to use the new ${workspace}.`);
      for (const name of names) stale.add(name);
    } catch ({ message }) {
      say(`${message}\n${workspace} did not compile, so its last build keeps running.`);
    }
  }
  await Promise.all(
    [...stale].map((name) =>
      supervisor.restart(name).then(
        () => say(`Restarted ${name}.`),
        ({ message }) => say(message),
      ),
    ),
  );
}

/** A Vite plugin that watches the servers' sources. It acts once `onReady` has the supervisor. */
export function restartOnChange() {
  const changed = new Set();
  let onReady;
  const ready = new Promise((resolve) => (onReady = resolve));
  let queue = ready;

  function noteChange(_event, path) {
    const workspace = SERVERS.find((candidate) => path.startsWith(sourceFolder(candidate)));
    if (!workspace || changed.has(workspace)) return;
    changed.add(workspace);
    queue = queue.then(async () => {
      await delay(SETTLE_MS);
      const workspaces = [...changed];
      changed.clear();
      await rebuild(workspaces, await ready);
    });
  }

  const configureServer = ({ watcher }) =>
    void watcher.add(SERVERS.map(sourceFolder)).on('all', noteChange);
  return { plugin: { name: 'restart-on-change', configureServer }, onReady };
}
