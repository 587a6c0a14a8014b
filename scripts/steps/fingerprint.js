import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

/** Installed packages, tests and editors' droppings change no build. */
const IGNORED = /^(?:node_modules|testing|testing\.ts)$|\.test\.|^\./;

/**
 * @param {string} path A file or folder, from the repository's root.
 * @returns {string[]}
 */
export function filesAt(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .filter((name) => !IGNORED.test(name))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** @param {string[]} inputs */
function fingerprint(inputs) {
  // Some dependencies are binaries for one platform.
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`);
  for (const file of inputs.flatMap(filesAt)) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/**
 * Does the work, unless its outputs are there and were made from the same inputs.
 * @param {{ inputs: string[], outputs: string[], stamp: string }} paths
 * @param {() => void} work
 */
export function unlessFresh({ inputs, outputs, stamp }, work) {
  const file = join(root, stamp);
  const current = fingerprint(inputs);
  const complete = [stamp, ...outputs].every((path) => existsSync(join(root, path)));
  if (complete && readFileSync(file, 'utf8') === current) return;
  // Interrupted work must not pass for finished.
  rmSync(file, { force: true });
  work();
  writeFileSync(file, current);
}
