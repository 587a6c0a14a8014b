import { defineConfig } from 'vite';
import server from '../server/vite.config.ts';

// Bundled as the server is, so that the figures are those of the code that ships.
export default defineConfig({
  root: import.meta.dirname,
  ssr: { ...server.ssr, external: [...(server.ssr?.external as string[]), '@playwright/test'] },
  build: {
    ssr: 'src/main.ts',
    target: 'node20',
    outDir: '../../node_modules/.cache/bench',
    emptyOutDir: true,
    rolldownOptions: { output: { entryFileNames: 'main.mjs' } },
  },
});
