import { endEffect, listed, setEffect } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { hasRole } from '../creatures/traits.ts';
import type { DungeonPlay } from '../play.ts';
import { fadingFromNow } from './fading.ts';

const markOf = (sneaker: CreatureId): string => `unaware-${sneaker}`;

export const isUnnoticed = (sneaker: Creature<Sheet>, by: Creature<Sheet>): boolean =>
  markOf(sneaker.id) in by.sheet.effects;

export function overlook(play: DungeonPlay, watcher: CreatureId, sneaker: CreatureId): void {
  const lasting = { ...fadingFromNow(play, 'unaware'), inFight: true } as const;
  const effect = { kind: 'unaware', of: sneaker, ...lasting } as const;
  setEffect(play, watcher, markOf(sneaker), effect);
}

export function notice(
  play: DungeonPlay,
  watcher: Creature<Sheet>,
  sneaker: Creature<Sheet>,
): void {
  if (isUnnoticed(sneaker, watcher)) endEffect(play, watcher.id, markOf(sneaker.id));
}

/**
 * Says whether this is a sneak attack. Hit or miss, the target is then on its guard, everyone knows
 * of the attacker, and the attacker knows of its target. An opening for one roll waits for that roll.
 */
export function startle(
  play: DungeonPlay,
  attacker: Creature<Sheet>,
  target: Creature<Sheet>,
): boolean {
  let sneak = false;
  for (const [id, effect] of listed(target.sheet.effects)) {
    if (effect.kind !== 'unaware') continue;
    const opens = hasRole(attacker.sheet, 'thief') && (effect.of ?? attacker.id) === attacker.id;
    if (opens || !effect.once) endEffect(play, target.id, id);
    sneak ||= opens;
  }
  for (const watcher of Object.values(play.game.creatures)) notice(play, watcher, attacker);
  notice(play, attacker, target);
  return sneak;
}
