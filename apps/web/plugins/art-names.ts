import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const MENTION = /(?<![\w-])art(?:: '([^'\n]+)'|="([^"{\n]+)")/g;
const NOT_SOURCE = /^(?:node_modules|plugins|testing|testing\.ts)$|\.test\./;

function sourceFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return sourceFiles(path);
      return /\.(?:ts|svelte)$/.test(entry.name) ? [path] : [];
    });
}

/** Every picture that the source names, with one file that names it. */
export function artNames(repository: string): Map<string, string> {
  const names = new Map<string, string>();
  for (const file of ['packages', 'apps'].flatMap((top) => sourceFiles(join(repository, top)))) {
    for (const [, property, attribute] of readFileSync(file, 'utf8').matchAll(MENTION)) {
      const name = property ?? attribute;
      if (name) names.set(name, relative(repository, file));
    }
  }
  return names;
}
