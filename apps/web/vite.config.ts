import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { art } from './plugins/art.ts';
import { chunks } from './plugins/chunks.ts';
import { homeScreen } from './plugins/home-screen.ts';
import { preload } from './plugins/preload.ts';

const repository = join(import.meta.dirname, '../..');

export default defineConfig({
  root: import.meta.dirname,
  // So that one build serves under any path.
  base: './',
  plugins: [svelte(), art(repository), chunks(), preload(), homeScreen()],
  build: {
    outDir: join(repository, 'dist/web'),
    emptyOutDir: true,
    // The oldest that the README names. Firefox before 125 lacks `Intl.Segmenter`.
    target: ['chrome111', 'firefox128', 'safari16.4', 'ios16.4'],
    // The content security policy allows no data: addresses for fonts.
    assetsInlineLimit: 0,
    // In kB before gzip, which leaves about a third. A player's first load may be 200 kB.
    chunkSizeWarningLimit: 600,
    // A slow machine is no cause for a warning at `npm start`.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
