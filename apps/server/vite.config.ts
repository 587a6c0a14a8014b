import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { z } from 'zod';

const repository = join(import.meta.dirname, '../..');
const { dependencies } = z
  .object({ dependencies: z.record(z.string(), z.string()) })
  .parse(JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8')));

/** Node reads each of these as a hundred files or more, at every start and in every thread. */
const BUNDLED = ['kysely', 'zod'];

export default defineConfig({
  root: import.meta.dirname,
  // An installed Dodeca has the root's dependencies and no others, so all else is bundled.
  ssr: {
    noExternal: true,
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  },
  build: {
    ssr: true,
    target: 'node20',
    outDir: join(repository, 'dist'),
    emptyOutDir: false,
    rolldownOptions: {
      input: {
        dodeca: join(import.meta.dirname, 'src/main.ts'),
        'maps-worker': join(import.meta.dirname, 'src/maps/worker.ts'),
        'markdown-worker': join(import.meta.dirname, 'src/markdown/worker.ts'),
        'pictures-worker': join(import.meta.dirname, 'src/pictures/worker.ts'),
        'table-file-worker': join(import.meta.dirname, 'src/table-file/worker.ts'),
        'sqlite-thread': join(repository, 'packages/store/src/sqlite/sqlite-thread.js'),
        'rehearsal-worker': join(import.meta.dirname, 'src/rehearsal/worker.ts'),
      },
      output: {
        // Every file sits beside `web/`, so any module can find it from `import.meta.url`.
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ isEntry, name }) =>
          isEntry && name === 'dodeca' ? '#!/usr/bin/env node' : '',
      },
    },
  },
});
