// Bundles the benchmarks and runs them in this process. Flags go to them.
import { build } from './steps/build.js';
import { install } from './steps/install.js';
import { fail, run, tool } from './steps/run.js';

install();
build();
const built = run(process.execPath, [tool('vite'), 'build', 'apps/bench', '-l', 'warn']);
if (!built) fail('apps/bench could not be built; vite says why above.');
await import(new URL('../node_modules/.cache/bench/main.mjs', import.meta.url).href);
