// A pack at a table that may take it.
import {
  counted,
  housekeeping,
  inWords,
  strong,
  type OfferedThing,
  type PrepChoices,
  type PrepPreview,
  type SeatId,
} from '@dodeca/protocol';
import type { EventTable } from '../../kernel/events.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { TableState } from '../../kernel/state.ts';
import type { Operation } from '../../kernel/transaction.ts';
import { sceneEvents } from '../scenes/events.ts';
import { catalogueAt, catalogueOf, nounsOf } from './catalogue.ts';
import { barToEffect } from './checking.ts';
import { entryFor } from './creatures.ts';
import {
  entryKey,
  isPage,
  isScene,
  isUpload,
  type PackedScene,
  type PrepEntry,
  type PrepPack,
  type UploadKind,
} from './format.ts';
import { layDown, type Laying } from './laying.ts';
import { referencesOf } from './links.ts';
import { freeNames } from './naming.ts';

type PrepEvent = { type: 'pack-taken'; taking: string; pack: string; name: string };

export const prepEvents: EventTable<PrepEvent> = {
  'pack-taken': {
    evolve: ({ game }, { taking, pack }) => (game.packs = { ...game.packs, [taking]: pack }),
    tell: ({ name }, lens) =>
      lens.gm ? housekeeping('The pack ', strong(name), ' is taken') : null,
  },
};

const goesTo = (rules: RuleSet, pack: PrepPack, entry: PrepEntry): boolean =>
  pack.rules.id === rules.id || isScene(entry) || isPage(entry);

/** What becomes of a scene that was made for other rules. */
function changesTo(rules: RuleSet, world: unknown, { creatures, triggers }: PackedScene): string[] {
  const bestiary = rules.bestiary(world);
  const numbered = Object.values(creatures).filter(({ person, numbers }) => !person || numbers);
  const named = (isKnown: boolean): string[] => {
    const some = numbered.filter(
      (each) => Boolean(entryFor(bestiary, { ...each, monster: undefined })) === isKnown,
    );
    return [...new Set(some.map(({ name }) => name))];
  };
  const [known, unknown] = [named(true), named(false)];
  const lost = Object.values(triggers).filter(({ effects }) =>
    effects.some((effect) => barToEffect(rules, effect)),
  );
  return [
    known.length > 0 && `With the numbers of this table’s bestiary: ${inWords(known)}.`,
    unknown.length > 0 && `As people, until you give them numbers: ${inWords(unknown)}.`,
    lost.length > 0 &&
      `${counted(lost.length, 'trigger')} will tell you of a trap or a roll, and not make it: ${inWords(lost.map(({ name }) => name))}.`,
  ].filter((note) => note !== false);
}

export function previewOf(
  rules: RuleSet,
  state: TableState,
  pack: PrepPack,
): Omit<PrepPreview, 'id'> {
  const fits = pack.rules.id === rules.id;
  const source = catalogueOf(pack.entries);
  const names = freeNames(rules, catalogueAt(rules, state, true), pack.entries);
  const things = pack.entries.map((entry): OfferedThing => {
    const [{ kind, data }, key] = [entry, entryKey(entry)];
    const thing = { key, kind, name: data.name, folder: data.folder };
    if (!goesTo(rules, pack, entry)) return { ...thing, needs: [], cannot: true };
    const exits = isScene(entry) ? Object.values(entry.data.exits) : [];
    const needed = [
      ...referencesOf(entry, { rules, fits }),
      ...exits.map(({ to }) => ({ kind: 'scene', id: to.scene })),
    ].flatMap((each) => source.find(each) ?? []);
    return {
      ...thing,
      needs: [...new Set(needed.map(entryKey))].filter((each) => each !== key),
      renamed: names.get(key),
      notes: !fits && isScene(entry) ? changesTo(rules, state.game.world, entry.data) : undefined,
    };
  });
  return {
    name: pack.name,
    otherRules: fits ? undefined : pack.rules.name,
    takenBefore: Object.values(state.game.packs ?? {}).includes(pack.id),
    nouns: { scene: '', page: '', ...pack.nouns, ...nounsOf(rules) },
    things,
  };
}

function fatesIn(rules: RuleSet, pack: PrepPack, choices: PrepChoices): Laying['fateOf'] {
  const [leave, own] = [new Set(choices.leave), new Set(choices.own)];
  return (entry) => {
    if (!goesTo(rules, pack, entry) || leave.has(entryKey(entry))) return 'leave';
    return own.has(entryKey(entry)) ? 'own' : 'take';
  };
}

export function entriesTaken(rules: RuleSet, pack: PrepPack, choices: PrepChoices): PrepEntry[] {
  const fateOf = fatesIn(rules, pack, choices);
  return pack.entries.filter((entry) => fateOf(entry) === 'take');
}

/** The faces and pages' pictures that these entries show, and their maps' pictures, each once. */
export function uploadsOf(
  rules: RuleSet,
  entries: PrepEntry[],
): { kind: UploadKind; id: string }[] {
  const uploads = entries
    .flatMap((entry) => referencesOf(entry, { rules, fits: false }))
    .flatMap(({ kind, id = '' }) => (isUpload(kind) ? { kind, id } : []));
  return [...new Map(uploads.map((each) => [entryKey(each), each])).values()];
}

export interface Taking extends PrepChoices, Pick<Laying, 'uploadId' | 'ids'> {
  id: string;
  seat: SeatId;
}

/** One step, whose undo takes the pages too. */
export const takePack =
  (pack: PrepPack, { id: taking, leave, own, ...how }: Taking): Operation =>
  (tx) => {
    const { rules, state } = tx;
    if (entriesTaken(rules, pack, { leave, own }).length === 0) refuse('Nothing is chosen.');
    tx.emit(prepEvents, { type: 'pack-taken', taking, pack: pack.id, name: pack.name });
    layDown(tx, {
      ...how,
      entries: pack.entries,
      fits: pack.rules.id === rules.id,
      fateOf: fatesIn(rules, pack, { leave, own }),
      cameWith: () => ({ pack: taking }),
    });
    tx.emit(sceneEvents, { type: 'scene-opened', scene: state.room.backstage });
    tx.label(`The pack ${pack.name} is taken`);
  };
