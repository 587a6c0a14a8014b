import { type Filed, keyOf, linkNameOf, nameIn, pathOf, stepsOf, withoutEnding } from './names.ts';

interface Entry {
  id: string;
  filed: Filed;
}

const keysOf = (path: string): string[] => stepsOf(path).map(keyOf);

const order = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Files with one name. A vault may have thousands, as with an `index.md` in each folder. */
class Namesakes {
  readonly entries: Entry[] = [];
  #byEnding: Map<string, Namesakes> | undefined;
  /** For each folder, the least deep one within it. */
  #byFolder: Map<string, string> | undefined;

  /** Those whose folder ends so. An ending that begins with a slash is all of the folder. */
  endingIn(ending: string): Namesakes | undefined {
    if (!ending) return this;
    if (!this.#byEnding) {
      this.#byEnding = new Map();
      for (const entry of this.entries) {
        const steps = keysOf(entry.filed.folder);
        const endings = steps.map((_, index) => steps.slice(index).join('/'));
        for (const each of [...endings, `/${steps.join('/')}`]) addTo(this.#byEnding, each, entry);
      }
    }
    return this.#byEnding.get(ending);
  }

  /** The one that shares the most folders with the page, and of those the least deep. */
  nearest(folder: string): string | null {
    if (this.entries.length < 2) return this.entries[0]?.id ?? null;
    const byFolder = (this.#byFolder ??= this.#leastDeep());
    const here = keysOf(folder);
    while (here.length > 0 && !byFolder.has(here.join('/'))) here.pop();
    return byFolder.get(here.join('/')) ?? null;
  }

  #leastDeep(): Map<string, string> {
    const worstFirst = this.entries
      .map(({ id, filed }) => ({ id, path: pathOf(filed), steps: keysOf(filed.folder) }))
      .sort(
        (b, a) => a.steps.length - b.steps.length || order(a.path, b.path) || order(a.id, b.id),
      );
    const byFolder = new Map<string, string>();
    for (const { id, steps } of worstFirst)
      for (let depth = 0; depth <= steps.length; depth++)
        byFolder.set(steps.slice(0, depth).join('/'), id);
    return byFolder;
  }
}

function addTo(all: Map<string, Namesakes>, key: string, entry: Entry): void {
  const namesakes = all.get(key) ?? new Namesakes();
  namesakes.entries.push(entry);
  all.set(key, namesakes);
}

/** Null if it climbs out of the journal. */
function followed(from: string[], steps: string[]): string[] | null {
  const path = [...from];
  for (const step of steps) {
    if (step === '..' && path.pop() === undefined) return null;
    if (step !== '..' && step !== '.') path.push(step);
  }
  return path;
}

/** Finds the page or the picture that a link means, as Obsidian would. */
export class Directory {
  readonly #byName = new Map<string, Namesakes>();
  readonly #byId = new Map<string, Filed>();

  /** A page's title has no `.md`, and a picture's has its ending. */
  constructor(files: Iterable<readonly [id: string, filed: Filed]>) {
    for (const [id, filed] of files) {
      addTo(this.#byName, keyOf(filed.title), { id, filed });
      this.#byId.set(id, filed);
    }
  }

  /** `../` and `./` start from `folder`. Any other path matches by its ending, and the nearest wins. */
  find(target: string, folder: string): string | null {
    // A title may itself end in ".md", or have a slash in it.
    const named = this.#byName.get(nameIn(target));
    if (!named) return this.#byName.get(keyOf(target))?.nearest(folder) ?? null;
    const [wanted, isFromTop] = [keysOf(target).slice(0, -1), target.startsWith('/')];
    const isExact = wanted.includes('..') || wanted[0] === '.' || isFromTop;
    const steps = isExact ? followed(isFromTop ? [] : keysOf(folder), wanted) : wanted;
    if (!steps) return null;
    return named.endingIn((isExact ? '/' : '') + steps.join('/'))?.nearest(folder) ?? null;
  }

  /** All the ways to name the file, the shortest first. */
  targetsFor(id: string): string[] {
    const filed = this.#byId.get(id);
    if (!filed) return [];
    const steps = stepsOf(pathOf(filed)).map(linkNameOf);
    const endings = steps.map((_, index) => steps.slice(-1 - index).join('/'));
    return [...endings, `/${steps.join('/')}`].map((each) =>
      each === withoutEnding(each) ? each : `${each}.md`,
    );
  }

  targetFor(id: string, folder: string): string | null {
    return targetAmong([this], id, folder);
  }
}

/** The first directory that has such a file wins. */
export const findAmong = (all: Directory[], target: string, folder: string): string | null =>
  all.reduce<string | null>((found, each) => found ?? each.find(target, folder), null);

/** The shortest target that means this file from a page in `folder`. If none does, its path. */
export function targetAmong(all: Directory[], id: string, folder: string): string | null {
  const targets = all.flatMap((each) => each.targetsFor(id));
  return targets.find((each) => findAmong(all, each, folder) === id) ?? targets.at(-2) ?? null;
}
