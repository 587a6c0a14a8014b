import { availableParallelism } from 'node:os';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const shared = {
  // Nothing is mocked, and loading every module anew for each file took half of the time.
  isolate: false,
  expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  // These only catch a hang: a busy machine must not fail a test.
  testTimeout: 60_000,
  hookTimeout: 120_000,
};

/** Lets a test import a module that uses runes. */
const runes = (): ReturnType<typeof svelte> => svelte({ configFile: 'apps/web/svelte.config.js' });

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [runes()],
        test: { ...shared, name: 'unit', include: ['{packages,apps,scripts}/**/*.test.ts'] },
      },
      // These run the built server.
      {
        plugins: [runes()],
        test: { ...shared, name: 'processes', include: ['e2e/processes/*.test.ts'] },
      },
    ],
    // Many tests wait on a lock, a timeout or another process, which would leave a core idle.
    maxWorkers: availableParallelism() + 2,
  },
});
