// The monsters and people of a scene, out of a table and into one.
import type { Point } from '@dodeca/maps';
import { isMember, type SeatId, sameJson } from '@dodeca/protocol';
import { kindName } from '../../kernel/knowledge.ts';
import type { Blueprint, RuleSet } from '../../kernel/rule-set.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { seatEvents } from '../../table/seats/events.ts';
import { creatureEvents } from '../creatures/events.ts';
import { unmetNames } from '../creatures/names.ts';
import { DISGUISE, FOE, newCreature } from '../creatures/placing.ts';
import type { OpenSide } from '../people/events.ts';
import type { PackedCreature } from './format.ts';

type Bestiary = readonly Blueprint<unknown>[];

/** Not one of the party or in its pay, and not summoned in play. */
export const isPrep = (creature: Creature | undefined): boolean =>
  creature !== undefined && !isMember(creature) && creature.follows === null && !creature.bystander;

export function liftCreature(
  rules: RuleSet,
  world: unknown,
  creature: Creature,
  { at, note }: { at: Point; note: string | undefined },
): PackedCreature {
  const { kind, truth, person, commoner, concealed, size, face } = creature;
  const entry = rules.bestiary(world).find(({ id }) => id === kind);
  const numbers = commoner ? undefined : rules.prep?.numbers.lift(creature.sheet, world);
  const isAsListed = entry && sameJson(numbers, rules.prep?.numbers.lift(entry.sheet, world));
  return {
    at,
    name: truth ? kindName({ name: truth.name, unmetAs: null, person }) : kindName(creature),
    art: (truth ?? creature).art,
    alias: truth ? kindName(creature) : undefined,
    monster: entry?.id,
    numbers: isAsListed ? undefined : numbers,
    person,
    side: creature.side as OpenSide,
    hidden: concealed || undefined,
    size: size > 1 ? size : undefined,
    face: face ?? undefined,
    note: note === '' ? undefined : note,
  };
}

/** Its own entry, or else this table's monster of its name. */
export function entryFor(bestiary: Bestiary, packed: PackedCreature): Bestiary[number] | undefined {
  const wanted = packed.person ? null : packed.name.toLowerCase();
  return (
    bestiary.find(({ id }) => id === packed.monster) ??
    bestiary.find(({ name }) => name.toLowerCase() === wanted)
  );
}

/** One for which there are no numbers arrives as a person, to whom the GM can give some. */
function arrival(
  { rules, env, game }: Transaction,
  bestiary: Bestiary,
  id: string,
  packed: PackedCreature,
): Creature {
  const { name, alias, numbers, side, hidden = false, size = 1, face = null } = packed;
  const entry = entryFor(bestiary, packed);
  const given =
    numbers === undefined ? entry?.sheet : rules.prep?.numbers.sheetOf(numbers, name, game.world);
  const sheet = given === undefined ? rules.commoner : (rules.arrive?.(given, env.dice) ?? given);
  const art = packed.art ?? entry?.art ?? DISGUISE.art;
  return newCreature(
    id,
    { id: entry?.id ?? 'person', name, art, alias, sheet },
    {
      ...{ ...FOE, side, size, face, concealed: hidden, hidden: true },
      ...((packed.person ?? given === undefined) && { person: true }),
      ...(given === undefined && { commoner: true }),
    },
  );
}

/** Nobody is in the scene yet, so the party has met none of them. `seat` gets the notes. */
export function layCreatures(
  tx: Transaction,
  scene: string,
  creatures: [string, PackedCreature][],
  seat: SeatId,
): void {
  if (creatures.length === 0) return;
  const bestiary = tx.rules.bestiary(tx.game.world);
  const arrivals = creatures.map(([id, packed]) => ({
    at: packed.at,
    creature: arrival(tx, bestiary, id, packed),
  }));
  const monsters = arrivals.flatMap(({ creature }) => (creature.person ? [] : creature));
  for (const base of new Set(monsters.map(({ name }) => name))) {
    const kin = monsters.filter(({ unmetAs }) => unmetAs === base);
    const names = unmetNames(tx.known, base, kin.length, kin.length);
    kin.forEach((each, index) => (each.name = names[index] ?? base));
  }
  tx.emit(creatureEvents, { type: 'placed', scene, arrivals, quietly: true });
  for (const [creature, { note: text }] of creatures)
    if (text) tx.emit(seatEvents, { type: 'noted', seat, creature, text });
}
