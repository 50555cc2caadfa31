import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The gateway sends these copies to browsers that accept them, and so compresses nothing itself. */
const gzipCopies: Plugin = {
  name: 'gzip-copies',
  async writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const path = join(dir, name);
      await writeFile(`${path}.gz`, gzipSync(await readFile(path)));
    }
  },
};

export default defineConfig(({ command }) => {
  // An inherited NODE_ENV, such as jest's, would choose the wrong build of React.
  process.env.NODE_ENV = command === 'build' ? 'production' : 'development';

  return {
    plugins: [react(), gzipCopies],
    resolve: { alias: { '@forecourt/contracts': fromHere('../packages/contracts/src/index.ts') } },
    build: {
      // The content security policy allows no fonts from data: addresses.
      assetsInlineLimit: 0,
      // React, react-admin and MUI make one large chunk. A browser test holds the total to its budget.
      chunkSizeWarningLimit: 1000,
    },
    // Built together, the shop would load every part of a shared library that the portal uses.
    builder: {},
    environments: {
      client: {
        build: {
          rolldownOptions: { input: { dealer: fromHere('index.html'), ops: fromHere('ops.html') } },
        },
      },
      shop: {
        consumer: 'client',
        // The dev server serves all three pages from `client`.
        optimizeDeps: { noDiscovery: true },
        build: { emptyOutDir: false, rolldownOptions: { input: { shop: fromHere('shop.html') } } },
      },
    },
  };
});
