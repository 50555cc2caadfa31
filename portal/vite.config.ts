import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  plugins: [react()],
  resolve: { alias: { '@forecourt/contracts': fromHere('../packages/contracts/src/index.ts') } },
  build: {
    // The content security policy allows no fonts from data: addresses.
    assetsInlineLimit: 0,
    // react-admin and MUI make one large chunk. A browser test holds the gzipped total to its budget.
    chunkSizeWarningLimit: 600,
    rolldownOptions: { input: { dealer: fromHere('index.html'), shop: fromHere('shop.html') } },
  },
});
