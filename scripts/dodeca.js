// The `dodeca` command of a checkout. It runs in this process, so that signals reach it.
import { build } from './steps/build.js';
import { endWithNpm } from './steps/end-with-npm.js';
import { install } from './steps/install.js';

endWithNpm();
install();
build();
await import(new URL('../dist/dodeca.js', import.meta.url).href);
