// Taking a pack. The long work is done first, so that the step itself is short.
import { housekeeping, type PrepChoices, type SeatId, strong } from '@dodeca/protocol';
import type { EventTable } from '../../kernel/events.ts';
import type { PrepKind } from '../../kernel/prep.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Operation } from '../../kernel/transaction.ts';
import { sceneEvents } from '../scenes/events.ts';
import { arrive, type Arrived, type Arriving } from './arriving.ts';
import { entryKey, isPage, isScene, type PrepEntry, type PrepPack } from './format.ts';
import type { Gradual } from '../../kernel/gradual.ts';
import { layDown } from './laying.ts';

type PrepEvent = { type: 'pack-taken'; taking: string; pack: string; name: string };

export const prepEvents: EventTable<PrepEvent> = {
  'pack-taken': {
    evolve: ({ game }, { taking, pack }) => (game.packs = { ...game.packs, [taking]: pack }),
    tell: ({ name }, lens) =>
      lens.gm ? housekeeping('The pack ', strong(name), ' is taken') : null,
  },
};

export const goesTo = (rules: RuleSet, pack: PrepPack, entry: PrepEntry): boolean =>
  pack.rules.id === rules.id || isScene(entry) || isPage(entry);

/** What the table's rules know of an entry's kind, if it was made for them. */
export const kindOf = (
  rules: RuleSet,
  pack: PrepPack,
  { kind }: PrepEntry,
): PrepKind<unknown, unknown> | undefined =>
  pack.rules.id === rules.id ? rules.prep?.kinds[kind] : undefined;

export function unpack(
  pack: PrepPack,
  choices: PrepChoices,
  how: Omit<Arriving, 'entries' | 'fits' | 'fateOf'>,
): Gradual<Arrived> {
  const [leave, own] = [new Set(choices.leave), new Set(choices.own)];
  const entries = pack.entries.map((entry) => {
    const name = kindOf(how.rules, pack, entry)?.twinOf?.(how.state.game.world, entry.data);
    if (name === undefined) return entry;
    leave.delete(entryKey(entry));
    own.add(entryKey(entry));
    return { ...entry, data: { ...entry.data, name } };
  });
  function fateOf(entry: PrepEntry): ReturnType<Arriving['fateOf']> {
    if (!goesTo(how.rules, pack, entry) || leave.has(entryKey(entry))) return 'leave';
    return own.has(entryKey(entry)) ? 'own' : 'take';
  }
  return arrive({ ...how, entries, fits: pack.rules.id === how.rules.id, fateOf });
}

/** One step, whose undo takes the pages too. `seat` gets the notes on creatures. */
export const takePack =
  (
    pack: PrepPack,
    arrived: Arrived,
    { taking, seat }: { taking: string; seat: SeatId },
  ): Operation =>
  (tx) => {
    const { backstage } = tx.state.room;
    if (Object.values(arrived).flat().length === 0) refuse('Nothing is chosen.');
    tx.emit(prepEvents, { type: 'pack-taken', taking, pack: pack.id, name: pack.name });
    layDown(tx, arrived, { seat, cameWith: () => ({ pack: taking }) });
    tx.emit(sceneEvents, { type: 'scene-opened', scene: backstage });
    tx.label(`The pack ${pack.name} is taken`);
  };
