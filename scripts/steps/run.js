import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const TOOLS = {
  playwright: '@playwright/test/cli.js',
  tsx: 'tsx/dist/cli.mjs',
  vite: 'vite/bin/vite.js',
  vitest: 'vitest/vitest.mjs',
};

/**
 * A tool's own script, since the launchers in node_modules/.bin need a shell on Windows.
 * @param {keyof typeof TOOLS} name
 */
export const tool = (name) => join(root, 'node_modules', TOOLS[name]);

/**
 * Runs a program to its end, and says whether it succeeded. Its output goes to standard error
 * unless told otherwise, as standard output belongs to the command that was asked for.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  return spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
