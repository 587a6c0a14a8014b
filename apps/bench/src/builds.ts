import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** A built Dodeca. */
export interface Build {
  name: string;
  program: string;
}

export const RELEASED = '32c92d0';
export const PRESENT: Build = { name: 'present', program: 'dist/dodeca.js' };

/** Outside the repository, where Node cannot fall back on the present `node_modules`. */
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'dodeca-bench');

function hashOf(commit: string): string {
  const { status, stdout } = spawnSync(
    'git',
    ['rev-parse', '--verify', '--quiet', '--end-of-options', `${commit}^{commit}`],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`git finds no commit "${commit}" in this checkout.`);
  return stdout.trim();
}

/** Installs and builds a commit by its own scripts, the first time that it is asked for. */
export function buildOf(commit: string): Build {
  const hash = hashOf(commit);
  const folder = join(CACHE, hash);
  const finished = join(folder, '.built');
  if (!existsSync(finished)) {
    console.error(`Building ${commit} in ${folder}…`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const stdio = ['ignore', 2, 2] as const;
    const isBuilt =
      spawnSync('git', ['archive', '-o', join(folder, 'source.tar'), hash], { stdio: [...stdio] })
        .status === 0 &&
      spawnSync('tar -xf source.tar && npm run -s build', {
        cwd: folder,
        shell: true,
        stdio: [...stdio],
      }).status === 0;
    if (!isBuilt) throw new Error(`${commit} could not be built; the reason is above.`);
    writeFileSync(finished, '');
  }
  return { name: hash.slice(0, 7), program: join(folder, PRESENT.program) };
}
