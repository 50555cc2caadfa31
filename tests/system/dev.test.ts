import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { isPortFree } from '../../packages/cli/src/local/ports';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { Marketplace } from '../support/marketplace';
import { photoFile } from '../support/pictures';
import { PROCESS_NAMES } from '../support/process-names';
import { closeSockets, connectSocket } from '../support/socket';
import { ROOT, System, temporaryFolder } from '../support/system';

jest.setTimeout(300_000);

const SERVER_FILE = 'services/vehicles/src/main.ts';

let checkout, system, market;

/** These tests edit sources, so they work on a copy, which borrows the installed packages. */
function copyCheckout() {
  const copy = fs.realpathSync(temporaryFolder());
  const parts = ['.swcrc', 'package.json', 'package-lock.json', 'tsconfig.base.json', 'scripts'];
  execFileSync('cp', ['-R', ...parts, 'gateway', 'packages', 'portal', 'services', copy], {
    cwd: ROOT,
  });
  fs.symlinkSync(join(ROOT, 'dist'), join(copy, 'dist'));
  fs.mkdirSync(join(copy, 'node_modules'));
  for (const name of fs.readdirSync(join(ROOT, 'node_modules'))) {
    const [from, to] = [ROOT, copy].map((root) => join(root, 'node_modules', name));
    // The links in @forecourt are relative, and so lead to the copied workspaces.
    if (name === '@forecourt') fs.cpSync(from, to, { recursive: true, verbatimSymlinks: true });
    else fs.symlinkSync(from, to);
  }
  return copy;
}

beforeAll(async () => {
  checkout = copyCheckout();
  system = await System.start({ command: ['npm', 'run', 'dev'], cwd: checkout });
  market = new Marketplace(system.url);
});
afterAll(async () => {
  await system?.dispose();
  fs.rmSync(checkout, { recursive: true, force: true });
});

const append = (file, text) => fs.appendFileSync(join(checkout, file), `${text}\n`);
const navigate = (path) => market.visitor.request('GET', path, undefined, { accept: 'text/html' });

/** Makes an edit and waits for these lines of output. Answers the processes that were replaced. */
async function restartedBy(edit, lines) {
  const [{ pids }, earlier] = [system.state, system.run.output.length];
  edit();
  await eventually(
    () => lines.forEach((line) => expect(system.run.output.slice(earlier)).toContain(line)),
    { withinMs: 120_000 },
  );
  return Object.keys(pids)
    .filter((name) => system.state.pids[name] !== pids[name])
    .sort();
}

async function expectRestart(edit, names) {
  const lines = names.map((name) => `Restarted ${name}.`);
  expect(await restartedBy(edit, lines)).toEqual(names.toSorted());
}

test('the three pages come from their sources, and an edit shows without a build', async () => {
  const apps = { '/allVehicle': 'dealer', '/ops/audit': 'ops', '/shop?q=2.0': 'shop' };
  for (const [path, app] of Object.entries(apps)) {
    const page = await ok(navigate(path));
    expect(page).toContain('/@vite/client');
    expect(page).toContain(`/src/${app}/main.tsx`);
  }
  const script = () => ok(market.visitor.get('/src/shop/main.tsx'));
  await script();
  append('portal/src/shop/main.tsx', 'document.title = "Edited";');
  await eventually(async () => expect(await script()).toContain('Edited'));
});

test('the API, uploads, media, the socket and the mailbox are on the same port', async () => {
  const dealer = await market.dealer();
  const { pictures } = await dealer.addCar({ image: await photoFile() });
  expect(pictures[0].image.url).toContain(system.url);
  expect((await fetch(pictures[0].image.url)).status).toBe(200);
  await connectSocket(dealer, { transports: ['websocket'] }).finally(closeSockets);
  expect(await ok(navigate('/dev/mail'))).toContain('<h1>Mailbox</h1>');
});

test('no file outside the portal is served', async () => {
  fs.writeFileSync(join(checkout, 'private.txt'), 'Not for a browser');
  expect((await market.visitor.get(`/@fs${checkout}/private.txt`)).status).toBe(403);
});

test('a syntax error and a crash are survived, and a fix restarts only that service', async () => {
  const source = fs.readFileSync(join(checkout, SERVER_FILE), 'utf8');
  const endWith = (line) => () => fs.writeFileSync(join(checkout, SERVER_FILE), source + line);

  expect(await restartedBy(endWith('const = ;'), [SERVER_FILE, 'did not compile'])).toEqual([]);
  await ok(market.visitor.get('/api/v1/listings'));

  const own = PROCESS_NAMES.filter((name) => name.startsWith('vehicles'));
  const others = own.filter((name) => name !== 'vehicles').map((name) => `Restarted ${name}.`);
  await restartedBy(endWith('throw new Error();'), ['vehicles did not start', ...others]);

  await expectRestart(endWith('console.log("Edited");'), own);
  expect(system.logText('vehicles')).toContain('Edited');
  await eventually(() => ok(market.visitor.get('/api/v1/listings')));
});

test('a shared package restarts the processes that use it', () =>
  expectRestart(() => append('packages/platform/src/added.ts', 'export {};'), PROCESS_NAMES));

test('Ctrl-C stops everything', async () => {
  const { addresses } = system.state;
  const ports = [system.port, ...Object.values(addresses).map((url) => Number(new URL(url).port))];
  system.run.child.kill('SIGINT');
  await system.run.exited;
  expect(await Promise.all(ports.map(isPortFree))).not.toContain(false);
});
