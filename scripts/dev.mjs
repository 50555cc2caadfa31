// Local mode behind Vite, which reloads the portal in the browser and watches the servers' sources.
import { SERVERS, compileIfNeeded } from './lib/build.mjs';
import { installIfNeeded } from './lib/install.mjs';
import { loadBuilt, stop } from './lib/workspace.mjs';

installIfNeeded();
for (const workspace of SERVERS) {
  await compileIfNeeded(workspace).catch(({ message }) => stop(message));
}

// These load what has just been installed and compiled.
const { choosePort, loopbackUrl } = loadBuilt('@forecourt/cli/dist/local/ports.js');
const { readLocalSettings } = loadBuilt('@forecourt/cli/dist/local/settings.js');
const { startLocalMode } = loadBuilt('@forecourt/cli/dist/local/start.js');
const { restartOnChange } = await import('./dev/restart-on-change.mjs');
const { servePortal } = await import('./dev/serve-portal.mjs');

try {
  const { port, publicUrl } = readLocalSettings();
  const gatewayPort = await choosePort();
  const { plugin, onReady } = restartOnChange();
  await servePortal(port, loopbackUrl(gatewayPort), plugin);
  Object.assign(process.env, { PORT: String(gatewayPort), PUBLIC_URL: publicUrl });
  await startLocalMode(onReady);
} catch ({ message }) {
  stop(message);
}
