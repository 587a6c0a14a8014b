// Making entries ready for one table: new ids, free names, and references that follow both.
import type { Follow, Named } from '../../kernel/prep.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { TableState } from '../../kernel/state.ts';
import { type Wording, wordingOf } from '../../table/journal/pages.ts';
import { Catalogue, catalogueAt, catalogueOf, type Listed } from './catalogue.ts';
import {
  entryKey,
  isPage,
  isScene,
  isUpload,
  type PackedPage,
  type PackedScene,
  type PrepEntry,
  type UploadKind,
} from './format.ts';
import { eachOf, type Gradual } from '../../kernel/gradual.ts';
import { relinkEntry } from './links.ts';
import { withLocalIds } from './local-ids.ts';
import { freeNames } from './naming.ts';

export interface Arriving {
  rules: RuleSet;
  state: TableState;
  /** All that references may mean, with those that are not taken. */
  entries: PrepEntry[];
  /** Whether they were made for the table's rules. */
  fits: boolean;
  fateOf(entry: PrepEntry): 'take' | 'own' | 'leave';
  newId(): string;
  uploadId(kind: UploadKind, id: string): string;
  /** Ids for some that are not to get a random one, by key. */
  ids?: Record<string, string>;
}

/** Ready to be laid down. */
export interface Arrived {
  things: PrepEntry[];
  scenes: PrepEntry<PackedScene>[];
  pages: (PrepEntry<PackedPage> & { wording: Wording })[];
}

/** Where each entry ends up, and what its references come to mean there. */
class Places {
  readonly taken: PrepEntry[];
  readonly #how: Arriving;
  readonly #source: Catalogue;
  readonly #table: Catalogue;
  readonly #after: Catalogue;
  /** By the entry's key. */
  readonly #places = new Map<string, Listed>();
  readonly #ids = new Map<string, string>();

  constructor(how: Arriving) {
    const { rules, state } = (this.#how = how);
    [this.#source, this.#table] = [catalogueOf(how.entries), catalogueAt(rules, state, true)];
    this.taken = how.entries.filter((entry) => how.fateOf(entry) === 'take');
    const names = freeNames(rules, this.#table, how.entries);
    const newcomers = this.taken.map((entry): Listed => {
      const [{ kind, data }, key] = [entry, entryKey(entry)];
      const id = how.ids?.[key] ?? (rules.prep?.kinds[kind]?.idPrefix ?? '') + how.newId();
      const place = { kind, id, name: names.get(key) ?? data.name, folder: data.folder };
      this.#places.set(key, place);
      return place;
    });
    this.#after = new Catalogue([...this.#table.things, ...newcomers]);
  }

  /** The new id of a part of a scene, by the scene's old one. */
  idFor(scene: string, part: string, id: string): string {
    const key = `${scene} ${part} ${id}`;
    const made = this.#ids.get(key) ?? this.#how.newId();
    this.#ids.set(key, made);
    return made;
  }

  placeOf(kind: string, id: string): Listed | undefined {
    return this.#places.get(entryKey({ kind, id }));
  }

  /** Under its new id and name, and with its references followed. */
  arrived<Data extends { name: string }>(entry: PrepEntry<Data>): PrepEntry<Data> {
    const { data } = relinkEntry(entry, this.#how, this.#follow);
    const { id, name } = this.placeOf(entry.kind, entry.id) ?? { ...entry, ...data };
    return { kind: entry.kind, id, data: { ...(data as Data), name } };
  }

  #ownFor({ kind, id, name, folder }: Listed): Listed | undefined {
    const entry = { kind, id, data: { name } };
    if (this.#how.fateOf(entry) !== 'own') return undefined;
    const nearest = kind === 'page' ? this.#table.find({ kind, name, folder }) : undefined;
    return nearest ?? this.#table.find({ kind, name });
  }

  readonly #follow: Follow = (reference): Named | null | undefined => {
    const { kind, id = '', name = '', folder } = reference;
    if (isUpload(kind)) return { id: this.#how.uploadId(kind, id), name };
    const thing = this.#source.find(reference);
    // A copy goes on meaning the rest of its table.
    if (!thing) return kind === 'page' ? this.#table.at(`page:${id}`) : undefined;
    const place = this.placeOf(thing.kind, thing.id);
    if (kind === 'creature')
      return place ? { id: this.idFor(thing.id, 'creatures', id), name } : null;
    const meant = place ?? this.#ownFor(thing);
    if (!meant) return null;
    const { pages } = this.#after;
    if (folder === undefined)
      return meant.name === thing.name && name ? { id: meant.id, name } : meant;
    const isSame = pages.find(name, folder) === meant.id;
    return { id: meant.id, name: isSame ? name : (pages.targetFor(meant.id, folder) ?? name) };
  };
}

/** An exit comes only if its far end does, and leads back to it. */
function withFarEnds(
  places: Places,
  scenes: PrepEntry<PackedScene>[],
  { id: scene, data }: PrepEntry<PackedScene>,
): PackedScene['exits'] {
  const paired = Object.entries(data.exits).flatMap(([id, exit]) => {
    const { to } = exit;
    const back = scenes.find((each) => each.id === to.scene)?.data.exits[to.exit];
    const far = places.placeOf('scene', to.scene);
    if (!far || back?.to.scene !== scene || back.to.exit !== id || back === exit) return [];
    return [
      [
        id,
        { ...exit, to: { scene: far.id, exit: places.idFor(to.scene, 'exits', to.exit) } },
      ] as const,
    ];
  });
  return Object.fromEntries(paired);
}

export function* arrive(how: Arriving): Gradual<Arrived> {
  const places = new Places(how);
  const scenes = places.taken.filter(isScene);
  const others = places.taken.filter((entry) => !isScene(entry) && !isPage(entry));
  return {
    things: yield* eachOf(others, (entry) => places.arrived(entry)),
    scenes: yield* eachOf(scenes, (entry) => {
      const [scene, exits] = [places.arrived(entry), withFarEnds(places, scenes, entry)];
      const idFor = (part: string, id: string): string => places.idFor(entry.id, part, id);
      return { ...scene, data: withLocalIds({ ...scene.data, exits }, idFor) };
    }),
    pages: yield* eachOf(places.taken.filter(isPage), (entry) => {
      const page = places.arrived(entry);
      return { ...page, wording: wordingOf(page.data.text) };
    }),
  };
}

/** By revision. They have to be stored by the time that the pages are laid down. */
export const textsIn = ({ pages }: Arrived): Map<string, string> =>
  new Map(pages.map(({ wording, data }) => [wording.revision, data.text]));
