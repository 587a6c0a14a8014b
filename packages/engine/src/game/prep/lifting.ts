// Taking things out of a table, with all that they refer to and nothing of the players'.
import { withLinks, withMargin } from '@dodeca/journal';
import { pictureAddress, type PrepPicks, type PrepPlan, type SeatId } from '@dodeca/protocol';
import { copyOf } from '../../kernel/events.ts';
import type { Texts } from '../../kernel/page.ts';
import type { Follow, Reference } from '../../kernel/prep.ts';
import { projectRecord } from '../../kernel/records.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { TableState } from '../../kernel/state.ts';
import { pageIn } from '../../kernel/volumes.ts';
import { attachmentsIn } from '../../table/journal/access.ts';
import { sceneOf } from '../scenes/scene.ts';
import { type Catalogue, catalogueAt, type Listed } from './catalogue.ts';
import { isPrep, liftCreature } from './creatures.ts';
import { entryKey, isScene, type PackedPage, type PackedScene, type PrepEntry } from './format.ts';
import { eachOf, type Gradual } from '../../kernel/gradual.ts';
import { referencesOf, relinkEntry } from './links.ts';
import { withLocalIds } from './local-ids.ts';

/** A table as one of its GMs lifts from it. Only that seat's notes on creatures go along. */
export class Lifter {
  readonly catalogue: Catalogue;
  readonly #rules: RuleSet;
  readonly #state: TableState;
  readonly #seat: SeatId;
  readonly #read: Texts['read'];

  constructor(rules: RuleSet, state: TableState, seat: SeatId, read: Texts['read']) {
    [this.#rules, this.#state, this.#seat, this.#read] = [rules, state, seat, read];
    this.catalogue = catalogueAt(rules, state);
  }

  /** Its references are still the table's. */
  lift({ kind, id, name }: Listed): PrepEntry {
    if (kind === 'scene') return { kind, id, data: this.#scene(id) };
    if (kind === 'page') return { kind, id, data: this.#page(id) };
    const data = this.#rules.prep?.kinds[kind]?.lift(this.#state.game.world, id) ?? { name };
    return { kind, id, data };
  }

  /** What was picked and all that comes along, in the order found. */
  *gather({ picked, left }: PrepPicks): Gradual<{ entries: PrepEntry[] } & PrepPlan> {
    const [found, along] = [new Map<string, Listed>(), {} as PrepPlan['along']];
    const [staying, attached] = [new Set(left), this.#attached()];
    const add = (thing: Listed | undefined, by?: string): void => {
      if (!thing || thing.builtIn) return;
      const key = entryKey(thing);
      if (found.has(key) || key in along) return;
      if (by) along[key] = by;
      if (!by || !staying.has(key)) found.set(key, thing);
    };
    for (const key of picked) add(this.catalogue.at(key));
    const entries: PrepEntry[] = [];
    for (const [key, thing] of found) {
      const entry = this.lift(thing);
      entries.push(entry);
      for (const reference of this.#referencesOf(entry)) add(this.catalogue.find(reference), key);
      for (const other of attached.get(key) ?? []) add(other, key);
      yield;
    }
    const notes = entries.filter(isScene).flatMap((entry) => {
      const beyond = Object.values(entry.data.exits).flatMap(({ to }) =>
        found.has(`scene:${to.scene}`) ? [] : (this.catalogue.at(`scene:${to.scene}`)?.name ?? []),
      );
      const lost = [...new Set(beyond)].map(
        (name) => `Its exit to ${name} comes only with that scene.`,
      );
      return lost.length > 0 ? [[entryKey(entry), lost] as const] : [];
    });
    return { entries, along, notes: Object.fromEntries(notes) };
  }

  /** With no trace of what stays behind, and in the shape that JSON gives it. */
  sealed(entries: PrepEntry[]): Gradual<PrepEntry[]> {
    const keys = new Set(entries.map(entryKey));
    const follow: Follow = (reference) => {
      const thing = this.catalogue.find(reference);
      if (!thing) return ['creature', 'page', 'scene'].includes(reference.kind) ? null : undefined;
      if (!keys.has(entryKey(thing))) return thing.builtIn ? undefined : null;
      return {
        id: reference.kind === 'creature' ? (reference.id ?? '') : thing.id,
        name: reference.name ?? thing.name,
      };
    };
    return eachOf(entries, (entry) => {
      const sealed = copyOf(relinkEntry(entry, { rules: this.#rules, fits: true }, follow));
      if (isScene(sealed))
        sealed.data.exits = projectRecord(sealed.data.exits, (exit) =>
          keys.has(`scene:${exit.to.scene}`) ? exit : null,
        );
      return sealed;
    });
  }

  #referencesOf(entry: PrepEntry): Reference[] {
    return referencesOf(entry, { rules: this.#rules, fits: true });
  }

  /** What belongs to each thing without its knowing: the pages about it, and the shops of its people. */
  #attached(): Map<string, Listed[]> {
    const attached = new Map<string, Listed[]>();
    for (const thing of this.catalogue.things) {
      if (thing.builtIn || thing.kind === 'scene') continue;
      const references =
        thing.kind === 'page'
          ? [pageIn(this.#state.room.pages, thing.id)?.about ?? []].flat()
          : this.#referencesOf(this.lift(thing)).filter(({ mutual }) => mutual);
      for (const host of references.flatMap((each) => this.catalogue.find(each) ?? []))
        attached.set(entryKey(host), [...(attached.get(entryKey(host)) ?? []), thing]);
    }
    return attached;
  }

  #scene(id: string): PackedScene {
    const { room, game } = this.#state;
    const {
      explored,
      left,
      showing,
      tokens,
      exits = {},
      triggers = {},
      ...scene
    } = sceneOf(game, id);
    const drawings = projectRecord(scene.layout.drawings, (each) =>
      each.by === null ? each : null,
    );
    // The generator also turns props backwards, which no command can.
    const props = projectRecord(scene.layout.props, (prop) =>
      (prop.turn ?? 0) < 0 ? { ...prop, turn: 360 + (prop.turn ?? 0) } : prop,
    );
    const creatures = projectRecord(tokens, (at, each) => {
      const [creature, note] = [game.creatures[each], room.notes[this.#seat]?.[each]];
      return creature && isPrep(creature)
        ? liftCreature(this.#rules, game.world, creature, { at, note })
        : null;
    });
    const packed = {
      ...scene,
      layout: { ...scene.layout, drawings, props },
      creatures,
      exits,
      triggers: projectRecord(triggers, ({ spent, ...trigger }) => trigger),
    };
    return withLocalIds(packed, (_, each) => each);
  }

  /** A picture that it names as a file is named by its id, so that no path can clash. */
  #page(id: string): PackedPage {
    const {
      title = '',
      folder = '',
      about,
      revision = '',
      margin,
    } = pageIn(this.#state.room.pages, id) ?? {};
    const attachments = attachmentsIn(this.#state.room.attachments);
    const [own = '', notes = ''] = this.#read(margin ? [revision, margin] : [revision]);
    const text = withLinks(withMargin(own, notes), (link) => {
      const picture = link.kind === 'file' && attachments.find(link.target, folder);
      if (!picture) return null;
      const words = link.words ?? (link.embeds ? '' : link.target);
      return `${link.embeds ? '!' : ''}[${words}](${pictureAddress(picture)})`;
    });
    return { name: title, folder, text, ...(about && { about }) };
  }
}
