import { setEffect } from '@dodeca/adventuring/public';
import { byName, canSee, type Creature } from '@dodeca/engine';
import { type ActionOption, type CreatureId, opposes } from '@dodeca/protocol';
import { phaseOf } from '../combat/initiative.ts';
import { comeIntoTheOpen } from '../combat/strike.ts';
import { barToTurn, markOf } from '../combat/turns.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { hasClass, hasTag, modifierOf } from '../creatures/traits.ts';
import { land } from '../damage/feature.ts';
import { woundOf } from '../damage/wound.ts';
import { inflict } from '../effects/feature.ts';
import type { Offer, XDicePlay } from '../play.ts';
import { onEachDie, poolText } from '../rolls/pool-roll.ts';
import { diceOf } from '../rolls/pools.ts';
import { type Edition, FLIGHT_ROUNDS, tablesOf } from '../tables/tables.ts';
import { ROUND } from '../time/clock.ts';
import type { World } from '../world.ts';
import { rollMagicDice } from './caster.ts';
import type { Need, UndeadTurned } from './turning-card.ts';

/** The id of the mark that a Cleric bears for the rest of the fight. */
const SPENT = 'turning-spent';

/** Those who are left to turn, the weakest first. */
const undeadAmong = (
  foes: Creature<Sheet>[],
  world: Edition,
): { foe: Creature<Sheet>; hd: number }[] =>
  foes
    .filter(({ sheet }) => hasTag(sheet, 'undead') && !sheet.dead && !sheet.effects.fleeing)
    .map((foe) => ({ foe, hd: diceOf(foe.sheet, 'hd', world) }))
    .sort((a, b) => a.hd - b.hd || byName(a.foe, b.foe));

const needOf = (hd: number, world: Edition): Need => ({
  hd,
  ...(tablesOf(world).turning[hd - 1] ?? { turn: null, destroy: null }),
});

/** The last rows that a total destroys and turns, and the one after those. */
function rowsAround(total: number, world: Edition): Need[] {
  const rows = tablesOf(world).turning.map((_, index) => needOf(index + 1, world));
  const destroys = rows.findLast(({ destroy }) => total >= (destroy ?? Infinity))?.hd;
  const turns = rows.findLast(({ turn }) => total >= (turn ?? Infinity))?.hd ?? 0;
  return rows.filter(({ hd }) => [destroys, turns, turns + 1].includes(hd));
}

/** Whom a total reaches: the weakest first, for as long as their HD add up to no more than it. */
export function reachedBy(
  total: number,
  foes: Creature<Sheet>[],
  world: Edition,
): { foe: Creature<Sheet>; destroyed: boolean }[] {
  let left = total;
  return undeadAmong(foes, world).flatMap(({ foe, hd }) => {
    const { turn, destroy } = needOf(hd, world);
    if (hd > left || total < (turn ?? Infinity)) return [];
    left -= hd;
    return { foe, destroyed: total >= (destroy ?? Infinity) };
  });
}

function turnUndead(play: XDicePlay, cleric: Creature<Sheet>): void {
  const { creatures, fight, world } = play.game;
  const roll = rollMagicDice(play, cleric, 'wisdom');
  comeIntoTheOpen(play, cleric);
  // One that lies hidden would take up part of the roll, and so be given away.
  const foes = Object.values(creatures).filter(
    (other) => opposes(other, cleric) && fight?.combatants[other.id] && canSee(cleric, other),
  );
  const reached = reachedBy(roll.total, foes, world);
  const those = (destroyed: boolean): CreatureId[] =>
    reached.flatMap((each) => (each.destroyed === destroyed ? each.foe.id : []));

  const effect = { kind: 'condition', name: 'Turning spent', until: null, inFight: true } as const;
  setEffect(play, cleric.id, SPENT, effect);
  play.record<UndeadTurned>({
    type: 'undead-turned',
    cleric: cleric.id,
    roll,
    turned: those(false),
    destroyed: those(true),
    needs: undeadAmong(foes, world).map(({ foe, hd }) => ({
      creature: foe.id,
      ...needOf(hd, world),
    })),
    around: rowsAround(roll.total, world),
    mark: markOf(play, cleric),
  });
  for (const { foe, destroyed } of reached) {
    if (destroyed) land(play, woundOf(foe, Math.max(1, foe.sheet.hp)));
    else inflict(play, foe.id, 'fleeing', { until: world.clock + FLIGHT_ROUNDS * ROUND });
  }
}

export function turningOffers(cleric: Creature<Sheet>, world: World): Offer[] {
  const { sheet } = cleric;
  const md = diceOf(sheet, 'md', world);
  if (!hasClass(sheet, 'cleric') || md === 0) return [];
  const option: ActionOption = {
    id: 'turn-undead',
    name: 'Turn Undead',
    art: 'holy-symbol',
    phase: phaseOf(cleric),
    summary: `Roll ${poolText(md, [onEachDie('wisdom', modifierOf(sheet, 'wisdom'), md)])} against the undead in sight`,
    cost: 'Once in a fight',
    takes: 'nothing',
    barred: barToTurn(sheet, world) ?? (sheet.effects[SPENT] ? 'Already used in this fight' : null),
  };
  return [{ option, act: (play, { actor }) => turnUndead(play, actor) }];
}
