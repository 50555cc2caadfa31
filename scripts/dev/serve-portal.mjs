import { join } from 'node:path';
import { createServer } from 'vite';
import { ROOT, loadBuilt } from '../lib/workspace.mjs';

const { SOCKET_PATH } = loadBuilt('@forecourt/contracts');
const { NON_PAGE_PREFIXES, isUnder, pathOf } = loadBuilt('@forecourt/gateway/dist/route-table.js');

const VITE_PATHS = /^\/(@|src\/|node_modules\/)/;

/** The path at which Vite answers a request itself, or nothing if it is for the gateway. */
function ownPath({ method, url, headers }) {
  if (VITE_PATHS.test(url)) return url;
  const isNavigation = method === 'GET' && headers.accept?.includes('text/html');
  if (!isNavigation || isUnder(NON_PAGE_PREFIXES, url) || /\.\w+$/.test(pathOf(url)))
    return undefined;
  return `/${['shop', 'ops'].find((app) => isUnder([`/${app}`], url)) ?? 'index'}.html`;
}

/** Serves the portal's three pages from their sources, and passes all else to the gateway. */
export async function servePortal(port, gatewayUrl, plugin) {
  const vite = await createServer({
    root: join(ROOT, 'portal'),
    clearScreen: false,
    plugins: [plugin],
    server: {
      host: '127.0.0.1',
      port,
      strictPort: true,
      cors: false,
      // Vite's default is the whole checkout, which has the data folder's secrets.
      fs: { allow: ['.', '../packages/contracts', '../node_modules'] },
      proxy: {
        [SOCKET_PATH]: { target: gatewayUrl, ws: true },
        '/': { target: gatewayUrl, bypass: ownPath },
      },
    },
  });
  await vite.listen();
  // Vite would exit at once, before local mode has stopped its processes in order.
  process.removeAllListeners('SIGTERM');
}
