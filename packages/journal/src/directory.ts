import { type Filed, keyOf, nameIn, pathOf, stepsOf, withoutEnding } from './names.ts';

interface Entry {
  id: string;
  filed: Filed;
}

const keysOf = (path: string): string[] => stepsOf(path).map(keyOf);

function sharedSteps(a: string[], b: string[]): number {
  const first = a.findIndex((step, index) => step !== b[index]);
  return first < 0 ? a.length : first;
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
  readonly #byName = new Map<string, Entry[]>();
  readonly #byId = new Map<string, Filed>();

  /** A page's title has no `.md`, and a picture's has its ending. */
  constructor(files: Iterable<readonly [id: string, filed: Filed]>) {
    for (const [id, filed] of files) {
      const key = keyOf(filed.title);
      const namesakes = this.#byName.get(key) ?? [];
      namesakes.push({ id, filed });
      this.#byName.set(key, namesakes);
      this.#byId.set(id, filed);
    }
  }

  /** `../` and `./` start from `folder`. Any other path matches by its ending, and the nearest wins. */
  find(target: string, folder: string): string | null {
    const [here, wanted] = [keysOf(folder), keysOf(target).slice(0, -1)];
    // A title may itself end in ".md", or have a slash in it.
    const named = this.#byName.get(nameIn(target));
    if (!named) return this.#nearest(this.#byName.get(keyOf(target)) ?? [], here);
    const isExact = wanted.includes('..') || wanted[0] === '.' || target.startsWith('/');
    const ending = isExact ? followed(target.startsWith('/') ? [] : here, wanted) : wanted;
    if (!ending) return null;
    const fitting = named.filter(({ filed }) => {
      const steps = keysOf(filed.folder);
      const tail = isExact ? steps : steps.slice(Math.max(0, steps.length - ending.length));
      return tail.join('/') === ending.join('/');
    });
    return this.#nearest(fitting, here);
  }

  /** The shortest target that means this file from a page in `folder`. */
  targetFor(id: string, folder: string): string | null {
    const filed = this.#byId.get(id);
    if (!filed) return null;
    const path = pathOf(filed);
    const steps = stepsOf(path);
    const endings = steps.map((_, index) => steps.slice(-1 - index).join('/'));
    const targets = [...endings, `/${path}`].map((each) =>
      each === withoutEnding(each) ? each : `${each}.md`,
    );
    return targets.find((target) => this.find(target, folder) === id) ?? path;
  }

  /** The one that shares the most folders with the page, and of those the least deep. */
  #nearest(entries: Entry[], here: string[]): string | null {
    if (entries.length < 2) return entries[0]?.id ?? null;
    const ranked = entries.map(({ id, filed }) => {
      const steps = keysOf(filed.folder);
      const shared = sharedSteps(here, steps);
      return { id, path: pathOf(filed), up: here.length - shared, down: steps.length - shared };
    });
    const order = (a: string, b: string): number => Number(a > b) - Number(a < b);
    ranked.sort(
      (a, b) => a.up - b.up || a.down - b.down || order(a.path, b.path) || order(a.id, b.id),
    );
    return ranked[0]?.id ?? null;
  }
}
