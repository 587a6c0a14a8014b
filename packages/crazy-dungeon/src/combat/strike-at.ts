import { afterHit, nextStruck, type StrikesFrame } from '@dodeca/adventuring';
import { footing, resistanceTo, rollDamage, setEffect } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { Sheet } from '../creatures/sheet.ts';
import { wholeRank } from '../creatures/traits.ts';
import type { DamageFrame } from '../damage/damage.ts';
import { startle } from '../effects/unaware.ts';
import { protectionOf } from '../gear/protection.ts';
import type { DungeonPlay } from '../play.ts';
import { rollFor } from '../rolls/roll-for.ts';
import { BACKLASH, KNOCKBACK } from '../rule-numbers.ts';
import { attackPool, defencePool } from './attack-pool.ts';
import type { Attack } from './attack.ts';
import type { CombatEvent } from './events.ts';
import { intervened, setsOff } from './fighter-moves.ts';
import type { SecondShotFrame, StrikeFrame } from './frames.ts';
import { rollHitDamage } from './hit-damage.ts';
import { knockbackId, knockedBack } from './knockback.ts';
import { PHASE_OF_CLASS } from './phases.ts';
import { hits, type Strike, tieRule } from './strike.ts';
import { followHit } from './warlock.ts';

function rollStrike(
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
  const resistance = resistanceTo(target.sheet, means.traits?.of);
  if (resistance) strike.resistance = resistance;
  if (startle(play, attacker, target)) strike.sneak = true;
  return strike;
}

/** One attack roll and all that follows from it. */
export function strikeAt(
  play: DungeonPlay,
  attacker: Creature<Sheet>,
  target: Creature<Sheet>,
  attack: Attack,
): void {
  const strike = rollStrike(play, attacker, target, attack);
  if (!hits(strike)) {
    play.record<CombatEvent>({ type: 'missed', strike });
    return;
  }
  const roll = rollHitDamage(play, attacker, target.sheet, attack, strike);
  if (strike.move === 'knockback' && attacker.sheet.kind === 'hero') {
    const far = wholeRank(attacker.sheet) >= KNOCKBACK.farFromRank;
    const effect = knockedBack(play.game.world.clock, far);
    setEffect(play, target.id, knockbackId(far), effect);
  }

  // These are pushed before the hit, so that they come after it.
  if (attack.power === 'double-shot') {
    play.push<SecondShotFrame>({
      type: 'second-shot',
      attacker: attacker.id,
      target: target.id,
      attack,
    });
  }
  const [fist] = roll.dice;
  if (attack.backlash && fist && fist.face === fist.sides) {
    const backlash = rollDamage(BACKLASH, 'Backlash', play.dice);
    const cause = { kind: 'backlash', phase: strike.phase, roll: backlash } as const;
    play.push<DamageFrame>({
      type: 'damage',
      creature: attacker.id,
      amount: backlash.total,
      cause,
    });
  }
  const source = { by: attacker.id, name: strike.weapon, mark: strike.phase };
  afterHit(play, source, target.id, attack.traits?.onHit);
  followHit(play, { kind: 'hit', strike, roll }, attack.id === 'staff');
}

/** Either may have fallen or gone while an earlier hit waited for an answer. */
export function resumeStrike(play: DungeonPlay, frame: StrikeFrame): void {
  const { [frame.attacker]: attacker, [frame.target]: target } = play.game.creatures;
  if (!attacker || !target || footing(attacker.sheet) !== 'standing' || target.sheet.dead) return;
  strikeAt(play, attacker, target, frame.attack);
}

export function resumeStrikes(play: DungeonPlay, frame: StrikesFrame<Attack>): void {
  const target = nextStruck(play, frame);
  if (target) resumeStrike(play, { ...frame, type: 'strike', target });
}
