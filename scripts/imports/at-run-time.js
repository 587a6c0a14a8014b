// A second pass with the imports of types left out, since those put nothing in a browser.
import asWritten from './as-written.js';
import { GAMES, sourceOf } from './layout.js';

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    {
      name: 'public-entry-keeps-secrets',
      severity: 'error',
      from: { path: `${sourceOf(GAMES)}public\\.ts$` },
      to: { path: [sourceOf(['engine']), '^packages/.*bestiary'], reachable: true },
    },
  ],
  options: { ...asWritten.options, tsPreCompilationDeps: false },
};
