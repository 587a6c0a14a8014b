import { join } from 'node:path';
import { defineConfig } from 'vite';
import server from '../server/vite.config.ts';

// Bundled as the server is, so that the figures are those of the code that ships.
export default defineConfig({
  root: import.meta.dirname,
  ssr: { ...server.ssr, external: [...(server.ssr?.external as string[]), '@playwright/test'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../../node_modules/.cache/bench',
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        main: join(import.meta.dirname, 'src/main.ts'),
        'sqlite-thread': join(
          import.meta.dirname,
          '../../packages/store/src/sqlite/sqlite-thread.js',
        ),
      },
      output: {
        entryFileNames: ({ name }) => (name === 'main' ? 'main.mjs' : '[name].js'),
        chunkFileNames: '[name].mjs',
      },
    },
  },
});
