import { endEffect } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { Score } from '../creatures/scores.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { boostId } from '../creatures/traits.ts';
import type { DungeonPlay } from '../play.ts';
import { effectsOn, type Pool, type RollKind, type RolledPool, rollPool } from './pool.ts';

/** Rolls a creature's pool, and uses up whatever was good for one roll. */
export function rollFor(
  play: DungeonPlay,
  { id: creature, sheet }: Creature<Sheet>,
  pool: Pool,
  purpose: RollKind,
): RolledPool {
  for (const [id, { once }] of effectsOn(sheet, pool.score, purpose)) {
    if (once) endEffect(play, creature, id);
  }
  return rollPool(pool, play.diceOf(creature, purpose));
}

/** For a roll that adds the score itself: that too uses up a Boost that was good for one. */
export function spendBoost(play: DungeonPlay, creature: CreatureId, score: Score): void {
  const id = boostId(score);
  if (play.creature(creature).sheet.effects[id]?.once) endEffect(play, creature, id);
}
