// Laying entries down at a table, each under a new id, as if the GM had just made them.
import type { SeatId, Trigger } from '@dodeca/protocol';
import { copyOf } from '../../kernel/events.ts';
import type { Page } from '../../kernel/page.ts';
import type { Follow, Named } from '../../kernel/prep.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { keepText, newPage, setPages } from '../../table/journal/pages.ts';
import { exitEvents } from '../exits/events.ts';
import { playOf } from '../rules/play.ts';
import { makeScene } from '../scenes/commands.ts';
import { sceneEvents } from '../scenes/events.ts';
import { holdIfOpen } from '../scenes/pictures.ts';
import { triggerEvents } from '../triggers/events.ts';
import { Catalogue, catalogueAt, catalogueOf, type Listed } from './catalogue.ts';
import { barToEffect } from './checking.ts';
import { layCreatures } from './creatures.ts';
import {
  entryKey,
  isPage,
  isScene,
  isUpload,
  type PackedScene,
  type PrepEntry,
  type UploadKind,
} from './format.ts';
import { relinkEntry } from './links.ts';
import { withLocalIds } from './local-ids.ts';
import { freeNames } from './naming.ts';

export interface Laying {
  /** All that references may mean, with those that are not taken. */
  entries: PrepEntry[];
  /** Whether they were made for the table's rules. */
  fits: boolean;
  fateOf(entry: PrepEntry): 'take' | 'own' | 'leave';
  /** The GM whose notes those on creatures become. */
  seat: SeatId;
  uploadId(kind: UploadKind, id: string): string;
  /** Of a page, by its new id. */
  cameWith(page: string, scenes: PrepEntry<PackedScene>[]): Page['cameWith'];
  /** Ids for some that are not to get a random one, by key. */
  ids?: Record<string, string>;
}

/** A trap or a roll that these rules lack leaves the GM a word, to rule on it by hand. */
const withinRules = (rules: RuleSet, trigger: Trigger): Trigger => ({
  ...trigger,
  effects: trigger.effects.map((effect) =>
    barToEffect(rules, effect)
      ? { kind: 'tell', words: effect.kind === 'trap' ? `A trap: ${effect.name}` : 'A roll' }
      : effect,
  ),
});

/** Where each entry ends up, and what its references come to mean there. */
class Arrivals {
  readonly taken: PrepEntry[];
  readonly #tx: Transaction;
  readonly #how: Laying;
  readonly #source: Catalogue;
  readonly #table: Catalogue;
  readonly #after: Catalogue;
  /** By the entry's key. */
  readonly #places = new Map<string, Listed>();
  readonly #ids = new Map<string, string>();

  constructor(tx: Transaction, how: Laying) {
    const { rules, state } = tx;
    [this.#tx, this.#how] = [tx, how];
    [this.#source, this.#table] = [catalogueOf(how.entries), catalogueAt(rules, state, true)];
    this.taken = how.entries.filter((entry) => how.fateOf(entry) === 'take');
    const names = freeNames(rules, this.#table, how.entries);
    const newcomers = this.taken.map((entry): Listed => {
      const [{ kind, data }, key] = [entry, entryKey(entry)];
      const id = how.ids?.[key] ?? (rules.prep?.kinds[kind]?.idPrefix ?? '') + tx.env.id();
      const place = { kind, id, name: names.get(key) ?? data.name, folder: data.folder };
      this.#places.set(key, place);
      return place;
    });
    this.#after = new Catalogue([...this.#table.things, ...newcomers]);
  }

  /** The new id of a part of a scene, by the scene's old one. */
  idFor(scene: string, part: string, id: string): string {
    const key = `${scene} ${part} ${id}`;
    const made = this.#ids.get(key) ?? this.#tx.env.id();
    this.#ids.set(key, made);
    return made;
  }

  placeOf(kind: string, id: string): Listed | undefined {
    return this.#places.get(entryKey({ kind, id }));
  }

  /** Under its new id and name, and with its references followed. */
  arrived(entry: PrepEntry): PrepEntry {
    const how = { rules: this.#tx.rules, fits: this.#how.fits };
    const { data } = relinkEntry(entry, how, this.#follow);
    const { id, name } = this.placeOf(entry.kind, entry.id) ?? { ...entry, ...data };
    return { kind: entry.kind, id, data: { ...data, name } };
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
  arrivals: Arrivals,
  scenes: PrepEntry<PackedScene>[],
  { id: scene, data }: PrepEntry<PackedScene>,
): PackedScene['exits'] {
  const paired = Object.entries(data.exits).flatMap(([id, exit]) => {
    const { to } = exit;
    const back = scenes.find((each) => each.id === to.scene)?.data.exits[to.exit];
    const far = arrivals.placeOf('scene', to.scene);
    if (!far || back?.to.scene !== scene || back.to.exit !== id || back === exit) return [];
    return [
      [
        id,
        { ...exit, to: { scene: far.id, exit: arrivals.idFor(to.scene, 'exits', to.exit) } },
      ] as const,
    ];
  });
  return Object.fromEntries(paired);
}

function layScene(
  tx: Transaction,
  { id: scene, data }: PrepEntry<PackedScene>,
  seat: SeatId,
): void {
  const { name, layout, fog, dark, creatures, exits, triggers, ...rest } = copyOf(data);
  makeScene(tx, { name, layout, fog, dark }, scene);
  if (Object.keys(rest).length > 0) tx.emit(sceneEvents, { type: 'scene-set', scene, to: rest });
  holdIfOpen(tx, scene);
  layCreatures(tx, scene, Object.entries(creatures), seat);
  for (const [id, exit] of Object.entries(exits))
    tx.emit(exitEvents, { type: 'exit-set', scene, id, exit });
  for (const [id, each] of Object.entries(triggers))
    tx.emit(triggerEvents, {
      type: 'trigger-set',
      scene,
      id,
      trigger: withinRules(tx.rules, each),
    });
}

/** The GM is left looking at the last of the scenes. */
export function layDown(tx: Transaction, how: Laying): void {
  const arrivals = new Arrivals(tx, how);
  const { taken } = arrivals;
  for (const [name, kind] of Object.entries(tx.rules.prep?.kinds ?? {})) {
    const things = taken
      .filter((entry) => entry.kind === name)
      .map((each) => arrivals.arrived(each));
    if (things.length > 0)
      kind.lay(
        playOf(tx),
        things.map(({ id, data }) => [id, data]),
      );
  }

  const packed = taken.filter(isScene);
  const scenes = packed.map((entry): PrepEntry<PackedScene> => {
    const exits = withFarEnds(arrivals, packed, entry);
    const scene = arrivals.arrived(entry) as PrepEntry<PackedScene>;
    const idFor = (part: string, id: string): string => arrivals.idFor(entry.id, part, id);
    return { ...scene, data: withLocalIds({ ...scene.data, exits }, idFor) };
  });
  for (const scene of scenes) layScene(tx, scene, how.seat);

  const pages = taken
    .filter(isPage)
    .map((each) => arrivals.arrived(each))
    .filter(isPage);
  const made = pages.map(({ id, data: { name: title, folder, text, about } }): [string, Page] => {
    const page = newPage(tx, { title, folder, ...keepText(tx, text) });
    return [id, { ...page, ...(about && { about }), cameWith: how.cameWith(id, scenes) }];
  });
  setPages(tx, Object.fromEntries(made));
}
