import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { unlessFresh } from './fingerprint.js';
import { fail, root, run, tool } from './run.js';

const CONFIGS = ['package.json', 'package-lock.json', 'tsconfig.json', 'tsconfig.base.json'];

export function build() {
  unlessFresh(
    {
      inputs: ['packages', 'apps', 'scripts/steps/build.js', ...CONFIGS],
      outputs: ['dist/dodeca.js', 'dist/web/index.html'],
      stamp: 'dist/.fingerprint',
    },
    () => {
      console.error('Building Dodeca…');
      rmSync(join(root, 'dist'), { recursive: true, force: true });
      const env = { ...process.env, NODE_ENV: 'production' };
      for (const app of ['apps/server', 'apps/web']) {
        const built = run(process.execPath, [tool('vite'), 'build', app, '-l', 'warn'], { env });
        if (!built) fail(`${app} could not be built; vite says why above.`);
      }
    },
  );
}
