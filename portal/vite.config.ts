import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig(({ command }) => {
  // An inherited NODE_ENV, such as jest's, would put React's development build in the bundle.
  if (command === 'build') process.env.NODE_ENV = 'production';

  return {
    plugins: [react()],
    resolve: { alias: { '@forecourt/contracts': fromHere('../packages/contracts/src/index.ts') } },
    build: {
      // The content security policy allows no fonts from data: addresses.
      assetsInlineLimit: 0,
      // react-admin and MUI make one large chunk. A browser test holds the total to its budget.
      chunkSizeWarningLimit: 600,
      rolldownOptions: {
        input: {
          dealer: fromHere('index.html'),
          shop: fromHere('shop.html'),
          ops: fromHere('ops.html'),
        },
      },
    },
  };
});
