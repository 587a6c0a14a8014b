// npm runs this before it packs, when it installs from a git URL, and after any install in a checkout.

import { existsSync } from 'node:fs';
import { build } from './steps/build.js';
import { tool } from './steps/run.js';

// An install without the development tools has nothing to build with.
if (existsSync(tool('vite'))) build();
