import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: at('.'),
  plugins: [react(), compression({ algorithms: ['gzip'], include: /\.(js|css)$/ })],
  resolve: { alias: { '#sdk': at('../../libs/sdk/src/index.ts') } },
  // The server puts each response's own nonce in its place.
  html: { cspNonce: '__CSP_NONCE__' },
  build: {
    outDir: at('../../dist/admin'),
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // What counts is the first page's script once gzipped, which a test holds to its limit.
    chunkSizeWarningLimit: 700,
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:3000', changeOrigin: false } } },
});
