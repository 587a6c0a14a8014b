import { Directory, keyOf } from '@dodeca/journal';
import type { Named, Reference } from '../../kernel/prep.ts';
import type { Page, Typing } from '../../kernel/page.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { TableState } from '../../kernel/state.ts';
import { entriesOf } from '../../kernel/volumes.ts';
import { isThere } from '../../table/journal/access.ts';
import { isPrep } from './creatures.ts';
import { entryKey, isScene, type PrepEntry } from './format.ts';

export interface Listed extends Named {
  kind: string;
  folder?: string;
  builtIn?: true;
  /** For a scene, the ids of those in it. */
  creatures?: string[];
}

/** Buttons and links forgive case, and the shape of an apostrophe. */
export const nameKey = (kind: string, name: string): string =>
  `${kind}:${keyOf(name).replaceAll('’', "'")}`;

/** The things of a table or of a pack. It finds the one that a reference means. */
export class Catalogue {
  readonly things: Listed[];
  readonly pages: Directory;
  readonly #byKey = new Map<string, Listed>();
  readonly #byName = new Map<string, Listed>();

  constructor(things: Listed[]) {
    this.things = things;
    for (const thing of things.toReversed()) {
      this.#byKey.set(entryKey(thing), thing);
      this.#byName.set(nameKey(thing.kind, thing.name), thing);
      for (const id of thing.creatures ?? []) this.#byKey.set(`creature:${id}`, thing);
    }
    this.pages = new Directory(
      things.flatMap(({ kind, id, name: title, folder = '' }) =>
        kind === 'page' ? [[id, { title, folder }] as const] : [],
      ),
    );
  }

  at(key: string): Listed | undefined {
    return this.#byKey.get(key);
  }

  /** For a creature, its scene. */
  find({ kind, id, name, folder }: Reference): Listed | undefined {
    if (folder !== undefined) return this.at(`page:${this.pages.find(name ?? '', folder)}`);
    const byId = id === undefined ? undefined : this.at(`${kind}:${id}`);
    return byId ?? (name === undefined ? undefined : this.#byName.get(nameKey(kind, name)));
  }
}

export const catalogueOf = (entries: PrepEntry[]): Catalogue =>
  new Catalogue(
    entries.map((entry) => {
      const { kind, id, data } = entry;
      const creatures = isScene(entry) ? Object.keys(entry.data.creatures) : undefined;
      return { kind, id, name: data.name, folder: data.folder, creatures };
    }),
  );

/** A page that players can write in, or have written in, may hold their words. */
const isGmsAlone = ({ byGm, shared }: Page, typing: Typing | undefined): boolean =>
  byGm && !shared && !typing?.byPlayers;

/** With `all`, also the GM's pages that cannot be packed, since their names are taken. */
export function catalogueAt(rules: RuleSet, { room, game }: TableState, all = false): Catalogue {
  const scenes = Object.entries(game.scenes).map(([id, { name, folder, tokens }]): Listed => {
    const creatures = Object.keys(tokens).filter((each) => isPrep(game.creatures[each]));
    return { kind: 'scene', id, name, folder, creatures };
  });
  const pages = entriesOf(room.pages).flatMap(([id, page]): Listed[] =>
    (all ? page.byGm : isGmsAlone(page, room.typing[id])) && !page.binned && isThere(game, page)
      ? [{ kind: 'page', id, name: page.title, folder: page.folder }]
      : [],
  );
  const others = Object.entries(rules.prep?.kinds ?? {}).flatMap(([kind, each]) =>
    each.list(game.world).map((thing) => ({ ...thing, kind })),
  );
  return new Catalogue([...scenes, ...pages, ...others]);
}

export const nounsOf = ({ prep }: RuleSet): Record<string, string> => ({
  scene: 'Scenes',
  page: 'Pages',
  ...Object.fromEntries(
    Object.entries(prep?.kinds ?? {}).map(([kind, { nouns }]) => [kind, nouns]),
  ),
});
