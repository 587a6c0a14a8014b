import type { Creature } from '@dodeca/engine';
import type { Sheet } from '../creatures/sheet.ts';
import type { DungeonPlay } from '../play.ts';
import { effectsOn, type Pool, type Purpose, type RolledPool, rollPool } from './pool.ts';

/** Rolls a creature's pool, and uses up whatever was good for one roll. */
export function rollFor(
  play: DungeonPlay,
  { id: creature, sheet }: Creature<Sheet>,
  pool: Pool,
  purpose: Purpose,
): RolledPool {
  for (const [id, { once }] of effectsOn(sheet, pool.score, purpose)) {
    if (once) play.record({ type: 'effect-ended', creature, id });
  }
  return rollPool(pool, play.diceOf(creature, purpose));
}
