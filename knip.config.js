const matches = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]).join(';\n');

export default {
  // knip's own reader misses the imports that a component makes in its markup.
  compilers: {
    svelte: (text) =>
      // What a component exports is reached through `bind:this`.
      matches(text, /<script(?:[^>"]|"[^"]*")*>(.*?)<\/script>/gs).replaceAll(
        /export (?=(async )?function)/g,
        '',
      ) + matches(text, /(import\('[^']+'\))/g),
    css: (text) => matches(text, /@(import '[^']+')/g),
  },
  // A type that an exported function names has to be there for its callers to name too.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // npm links every workspace at the root, and `npm run imports` says who may use which.
  // The other two are listed only to pin them: see `sockets/innards.ts`.
  ignoreDependencies: [/^@dodeca\//, 'engine.io', 'ws'],
  includeEntryExports: true,
  // Its config is read as an entry and not run, since it changes how TypeScript reads components.
  eslint: { config: [], entry: ['eslint.config.js'] },
  workspaces: {
    '.': { entry: ['scripts/*.{js,ts}', 'scripts/imports/*.js', 'docs/*.js'] },
    'apps/bench': { entry: ['src/main.ts', 'src/differential/testing/store-games.js'] },
    'apps/web': { entry: ['src/preload.ts'] },
    'apps/server': { entry: ['src/main.ts', 'src/*/worker.ts', 'src/threads/from-source.js'] },
  },
};
