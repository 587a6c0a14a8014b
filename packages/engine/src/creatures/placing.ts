import { freeCellsNear, type Point, sameCell } from '@dodeca/maps';
import { type CreatureId, LIMITS } from '@dodeca/protocol';
import { refuse } from '../refusal.ts';
import type { Blueprint, Entrance } from '../rule-set.ts';
import { sceneOf } from '../scenes/scene.ts';
import type { Creature, Game } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import type { Allegiance } from './events.ts';
import { letteredNames, numberedNames } from './names.ts';

/** The picture of a creature under an alias, as its own would give it away. */
export const DISGUISE = { art: 'cowled' };

export const FOE: Allegiance = { side: 'foes', color: 0, owner: null, lentTo: null, follows: null };

const COLORS = [1, 2, 3, 4, 5, 6];

type Manner = Allegiance & Partial<Pick<Creature, 'hidden' | 'bystander'>>;

export const newCreature = (
  id: CreatureId,
  {
    id: kind,
    name,
    art,
    alias,
    sheet,
  }: Pick<Blueprint<unknown>, 'id' | 'name' | 'art' | 'alias' | 'sheet'>,
  manner: Manner,
): Creature => ({
  id,
  kind,
  ...(alias ? { name: alias, ...DISGUISE, truth: { name, art } } : { name, art, truth: null }),
  hidden: false,
  bystander: false,
  ...manner,
  unmetAs: manner.hidden ? (alias ?? name) : null,
  habits: {},
  sheet,
});

/** Hidden tokens give way to newcomers, so that the GM still sees them. */
function stepAside(tx: Transaction, cells: readonly Point[]): void {
  const covered = Object.entries(sceneOf(tx.before).tokens).filter(
    ([id, at]) => tx.game.creatures[id]?.hidden && cells.some((cell) => sameCell(cell, at)),
  );
  for (const [creature, at] of covered) {
    const { layout, tokens } = sceneOf(tx.game);
    const [to = at] = freeCellsNear(layout, at, Object.values(tokens), 1);
    tx.emit({ type: 'moved', creature, to });
  }
}

/** Puts separate copies on the map, and into the fight if there is one. */
export function place(
  tx: Transaction,
  blueprint: Blueprint<unknown>,
  count: number,
  manner: Manner,
): CreatureId[] {
  const { game } = tx;
  const { layout, tokens } = sceneOf(game);
  if (Object.keys(tokens).length + count > LIMITS.creaturesInScene) {
    refuse(`A scene has room for ${LIMITS.creaturesInScene} creatures. Remove some first.`);
  }
  // Stepping around a hidden token would show where it stands.
  const taken = Object.entries(tokens).flatMap(([id, at]) =>
    manner.hidden || !game.creatures[id]?.hidden ? [at] : [],
  );
  const start = tokens[manner.follows ?? ''] ?? layout.starts[manner.side];
  const cells = freeCellsNear(layout, start, taken, count);
  const base = blueprint.alias ?? blueprint.name;
  const names = (manner.hidden ? letteredNames : numberedNames)(game, base, count);
  const arrivals = names.map((name, index) => ({
    at: cells[index] ?? start,
    creature: {
      ...newCreature(tx.chance.id(), blueprint, manner),
      name,
      sheet: tx.rules.arrive?.(blueprint.sheet, tx.chance.dice) ?? blueprint.sheet,
    },
  }));
  tx.emit({ type: 'placed', arrivals, quietly: manner.follows !== null });
  stepAside(tx, cells);
  const creatures = arrivals.map(({ creature }) => creature.id);
  if (game.fight && !manner.bystander) tx.emit({ type: 'fight-joined', creatures, quietly: true });
  return creatures;
}

/** The hero's own colour, unless someone wears it and another is free. */
function freeColor(game: Game, wanted: number): number {
  const worn = new Set(Object.values(game.creatures).map(({ color }) => color));
  return worn.has(wanted) ? (COLORS.findLast((color) => !worn.has(color)) ?? wanted) : wanted;
}

/** The seat that a new hero will belong to; the GM's heroes are free for a player to take up. */
export function newOwner({ sender, game }: Transaction): string | null {
  if (sender?.role !== 'player') return null;
  const owned = Object.values(game.creatures).filter(
    ({ owner, follows }) => owner === sender.id && follows === null,
  );
  if (owned.length >= LIMITS.heroesPerSeat) {
    refuse(`One player can run ${LIMITS.heroesPerSeat} heroes at most.`);
  }
  return sender.id;
}

export function addHero(tx: Transaction, blueprint: Blueprint<unknown>): CreatureId {
  const color = freeColor(tx.game, blueprint.color);
  const [id = ''] = place(tx, blueprint, 1, { ...FOE, side: 'party', color, owner: newOwner(tx) });
  return id;
}

function allegianceTo(tx: Transaction, master: CreatureId): Allegiance {
  const { side, color, owner, lentTo } = tx.creature(master);
  return { side, color, owner, lentTo, follows: master };
}

export function bring(
  tx: Transaction,
  blueprint: Blueprint<unknown>,
  { count, follows, dazed = false, bystander = false }: Entrance,
): CreatureId[] {
  const creatures = place(tx, blueprint, count, { ...allegianceTo(tx, follows), bystander });
  if (dazed && tx.game.fight) tx.emit({ type: 'round-missed', creatures });
  return creatures;
}

export function command(tx: Transaction, creature: CreatureId, master: CreatureId | null): void {
  // Its old orders were its old side's secret.
  if (tx.game.fight?.combatants[creature]) {
    tx.emit({ type: 'fight-joined', creatures: [creature], quietly: true });
    // Whoever chose it as a foe or a friend must choose again.
    tx.emit({ type: 'target-dropped', creature });
  }
  tx.emit({ type: 'commanded', creature, allegiance: master ? allegianceTo(tx, master) : FOE });
}
