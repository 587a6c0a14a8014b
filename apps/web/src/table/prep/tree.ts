import { compareNames, type PrepNouns, type PrepThing } from '@dodeca/protocol';

/** A kind of thing, or a folder. */
export interface Branch<Thing> {
  id: string;
  name: string;
  /** With those in its folders. */
  all: Thing[];
  things: Thing[];
  folders: Branch<Thing>[];
}

const byName = (a: { name: string }, b: { name: string }): number => compareNames(a.name, b.name);

function branchOf<Thing extends PrepThing>(
  id: string,
  name: string,
  all: Thing[],
  depth: number,
): Branch<Thing> {
  const [things, inside] = [[] as Thing[], new Map<string, Thing[]>()];
  for (const thing of all) {
    const step = thing.folder?.split('/')[depth];
    if (!step) things.push(thing);
    else if (!inside.get(step)?.push(thing)) inside.set(step, [thing]);
  }
  const folders = [...inside].map(([step, some]) =>
    branchOf(`${id}/${step}`, step, some, depth + 1),
  );
  return { id, name, all, things: things.sort(byName), folders: folders.sort(byName) };
}

/** One branch for each kind of which there are any. */
export const treeOf = <Thing extends PrepThing>(
  nouns: PrepNouns,
  things: Thing[],
): Branch<Thing>[] =>
  Object.entries(nouns)
    .map(([kind, name]) =>
      branchOf(
        kind,
        name,
        things.filter((each) => each.kind === kind),
        0,
      ),
    )
    .filter(({ all }) => all.length > 0);

/** Such as "2 scenes, 1 page". */
export const tallied = (nouns: PrepNouns, things: PrepThing[]): string =>
  Object.entries(nouns)
    .flatMap(([kind, noun]) => {
      const { length } = things.filter((each) => each.kind === kind);
      const word = noun.toLowerCase();
      return length === 0 ? [] : `${length} ${length === 1 ? word.replace(/s$/, '') : word}`;
    })
    .join(', ');
