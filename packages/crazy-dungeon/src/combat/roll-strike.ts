import { footing, listed } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { Sheet } from '../creatures/sheet.ts';
import { hasRole } from '../creatures/traits.ts';
import { protectionOf } from '../gear/protection.ts';
import type { DungeonPlay } from '../play.ts';
import { rollFor } from '../rolls/roll-for.ts';
import { attackPool, defencePool } from './attack-pool.ts';
import type { Attack } from './attack.ts';
import { intervened, setsOff } from './fighter-moves.ts';
import { PHASE_OF_CLASS } from './phases.ts';
import type { Strike } from './strike.ts';
import { tieRule } from './ties.ts';

/** Says whether this is a sneak attack. Hit or miss, the target is then aware. */
function startle(play: DungeonPlay, attacker: Creature<Sheet>, target: Creature<Sheet>): boolean {
  if (!hasRole(attacker.sheet, 'thief')) return false;
  const openings = listed(target.sheet.effects).filter(
    ([, effect]) => effect.kind === 'unaware' && (effect.of ?? attacker.id) === attacker.id,
  );
  for (const [id] of openings) play.record({ type: 'effect-ended', creature: target.id, id });
  return openings.length > 0;
}

export function rollStrike(
  play: DungeonPlay,
  attacker: Creature<Sheet>,
  target: Creature<Sheet>,
  means: Attack,
): Strike {
  const { options } = play.game.world;
  const { sheet } = attacker;
  const rolled = rollFor(play, attacker, attackPool(sheet, means, target.sheet, options), 'attack');
  const hero = sheet.kind === 'hero' ? sheet : null;
  const move = hero?.move && setsOff(hero.move, rolled, options) ? hero.move : null;
  const attack = hero && move === 'divine-intervention' ? intervened(hero, rolled) : rolled;
  const awake = footing(target.sheet) === 'standing';
  const defence = awake
    ? rollFor(play, target, defencePool(target.sheet, options), 'defence')
    : null;
  const strike: Strike = {
    attacker: attacker.id,
    target: target.id,
    name: means.name,
    weapon: means.weapon ?? means.name,
    phase: PHASE_OF_CLASS[means.class],
    attack,
    defence,
    armor: protectionOf(target.sheet),
    tie: attack.total === defence?.total ? tieRule(sheet, target.sheet) : null,
  };
  if (move) strike.move = move;
  if (startle(play, attacker, target)) strike.sneak = true;
  return strike;
}
