import { freeCellsNear, type Point, sameCell } from '@dodeca/maps';
import { type CreatureId, isNeutral, isOfParty, LIMITS } from '@dodeca/protocol';
import { isSplit } from '../../kernel/groups.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Blueprint, Entrance } from '../../kernel/rule-set.ts';
import type { Creature, Game, Scene } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { fightEvents } from '../fight/events.ts';
import { lookout, partyOf } from '../fog/vision.ts';
import { benchEvents } from '../groups/bench-events.ts';
import { sceneEvents } from '../scenes/events.ts';
import { cellsTaken, sceneOf, sceneWith } from '../scenes/scene.ts';
import { type Allegiance, creatureEvents } from './events.ts';
import { byName, numberedNames, unmetNames } from './names.ts';

/** The picture of a creature under an alias, as its own would give it away. */
export const DISGUISE = { art: 'cowled' };

export const FOE: Allegiance = { side: 'foes', color: 0, owner: null, lentTo: null, follows: null };

const COLORS = [1, 2, 3, 4, 5, 6];

type Manner = Allegiance &
  Partial<
    Pick<Creature, 'concealed' | 'hidden' | 'bystander' | 'size' | 'face' | 'person' | 'commoner'>
  >;

type Mould = Pick<Blueprint<unknown>, 'id' | 'name' | 'art' | 'alias' | 'sheet'>;

interface Arrival {
  scene?: string;
  at?: Point;
  /** Nothing is rolled for it. */
  asItIs?: boolean;
  quietly?: boolean;
}

export const newCreature = (
  id: CreatureId,
  { id: kind, name, art, alias, sheet }: Mould,
  manner: Manner,
): Creature => ({
  id,
  kind,
  ...(alias ? { name: alias, ...DISGUISE, truth: { name, art } } : { name, art, truth: null }),
  concealed: false,
  hidden: false,
  bystander: false,
  size: 1,
  face: null,
  ...manner,
  unmetAs: manner.hidden ? (alias ?? name) : null,
  habits: {},
  sheet,
});

/** Hidden tokens give way to newcomers, so that the GM still sees them. */
export function stepAside(
  tx: Transaction,
  earlier: Scene['tokens'],
  cells: readonly Point[],
): void {
  const covered = Object.entries(earlier).filter(
    ([id, at]) => tx.game.creatures[id]?.hidden && cells.some((cell) => sameCell(cell, at)),
  );
  for (const [creature, at] of covered) {
    const scene = sceneOf(tx.game, sceneWith(tx.game, creature));
    const size = tx.game.creatures[creature]?.size;
    const [to = at] = freeCellsNear(scene.layout, at, cellsTaken(tx.game, scene), 1, size);
    tx.emit(sceneEvents, { type: 'moved', creature, to });
  }
}

/** Puts separate copies on the map, and those at hand into the fight if there is one. */
export function place(
  tx: Transaction,
  mould: Mould,
  count: number,
  manner: Manner,
  { scene = tx.game.scene, at: wanted, asItIs, quietly = manner.follows !== null }: Arrival = {},
): CreatureId[] {
  const { game, known, rules, env } = tx;
  const { layout, tokens } = sceneOf(game, scene);
  if (Object.keys(tokens).length + count > LIMITS.creaturesInScene) {
    refuse(`A scene has room for ${LIMITS.creaturesInScene} creatures. Remove some first.`);
  }

  const sees = lookout(rules, game);
  const isAtHand = (at: Point): boolean =>
    isOfParty(manner) || (scene === game.scene && sees(at, manner.size));
  const isHidden = (at: Point): boolean => manner.concealed === true || !isAtHand(at);
  const start = wanted ?? tokens[manner.follows ?? ''] ?? startOf(game, scene, manner);
  // Stepping around a hidden token would show where it stands.
  const secretly = isHidden(start);
  const taken = cellsTaken(known, sceneOf(game, scene), ({ hidden }) => secretly || !hidden);
  const cells = freeCellsNear(layout, start, taken, count, manner.size);

  const base = mould.alias ?? mould.name;
  const unseen = cells.filter(isHidden).length;
  const [letters, numbers] = [
    unmetNames(known, base, unseen, count),
    numberedNames(known, base, count - unseen),
  ];
  const arrivals = cells.map((at) => {
    const hidden = isHidden(at);
    const sheet = asItIs ? mould.sheet : (rules.arrive?.(mould.sheet, env.dice) ?? mould.sheet);
    const name = manner.person ? base : ((hidden ? letters : numbers).shift() ?? base);
    return {
      at,
      creature: { ...newCreature(env.id(), mould, { ...manner, hidden }), name, sheet },
    };
  });
  tx.emit(creatureEvents, { type: 'placed', scene, arrivals, quietly });
  stepAside(tx, tokens, cells);

  const creatures = arrivals.flatMap(({ at, creature }) => (isAtHand(at) ? creature.id : []));
  if (game.fight && !manner.bystander && !isNeutral(manner))
    tx.emit(fightEvents, { type: 'fight-joined', creatures, quietly: true });
  return arrivals.map(({ creature }) => creature.id);
}

/** Under fog or in a fight, a hero who comes late joins the others, wherever they have got to. */
function startOf(game: Game, scene: string, manner: Manner): Point {
  const { layout, fog } = sceneOf(game, scene);
  if (!isOfParty(manner)) return layout.starts.foes;
  return fog !== 'none' || game.fight ? whereGroupIs(game) : layout.starts.party;
}

/** The place of one of its heroes, for others to arrive at. */
export function whereGroupIs(game: Game): Point {
  const { layout, tokens } = sceneOf(game);
  const [friend] = partyOf(game)
    .filter(({ hidden }) => !hidden)
    .sort(byName);
  return tokens[friend?.id ?? ''] ?? layout.starts.party;
}

/** The hero's own colour, unless someone wears it and another is free. */
function freeColor(game: Game, wanted: number): number {
  const worn = new Set(Object.values(game.creatures).map(({ color }) => color));
  return worn.has(wanted) ? (COLORS.findLast((color) => !worn.has(color)) ?? wanted) : wanted;
}

/** The seat that a new hero will belong to; the GM's heroes are free for a player to take up. */
export function newOwner({ sender, state: { game } }: Transaction): string | null {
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
  const { game } = tx.state;
  const [color, owner] = [freeColor(game, blueprint.color), newOwner(tx)];
  // The GM says which group a latecomer joins.
  const waits =
    owner !== null &&
    isSplit(game) &&
    !partyOf(tx.game).some((each) => each.owner === owner || each.lentTo === owner);
  const manner = { ...FOE, side: 'party', color, owner } as const;
  const creatures = place(tx, blueprint, 1, manner, { quietly: waits });
  if (waits) tx.emit(benchEvents, { type: 'benched', creatures, as: 'arriving' });
  return creatures[0] ?? '';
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
  const { name, benched } = tx.creature(follows);
  if (benched) refuse(`${name} is on the bench.`);
  const creatures = place(tx, blueprint, count, { ...allegianceTo(tx, follows), bystander });
  if (dazed && tx.game.fight) tx.emit(fightEvents, { type: 'round-missed', creatures });
  return creatures;
}

export function takeControl(
  tx: Transaction,
  creature: CreatureId,
  master: CreatureId | null,
): void {
  // Its old orders were its old side's secret.
  if (tx.game.fight?.combatants[creature]) {
    tx.emit(fightEvents, { type: 'fight-joined', creatures: [creature], quietly: true });
    // Whoever chose it as a foe or a friend must choose again.
    tx.emit(fightEvents, { type: 'target-dropped', creature });
  }
  tx.emit(creatureEvents, {
    type: 'commanded',
    creature,
    allegiance: master ? allegianceTo(tx, master) : FOE,
  });
}
