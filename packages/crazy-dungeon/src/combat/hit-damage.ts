import {
  type DamageRoll,
  endEffect,
  listed,
  rollDamage,
  standingModifiers,
  withDice,
} from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { Modifier } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { hasType } from '../creatures/traits.ts';
import type { DungeonPlay } from '../play.ts';
import { spendBoost } from '../rolls/roll-for.ts';
import { FAVORED_DAMAGE, SNEAK_DICE } from '../rule-numbers.ts';
import { POWERS } from '../talents/talents.ts';
import type { Attack } from './attack.ts';
import { criticalBonus } from './fighter-moves.ts';
import type { Strike } from './strike.ts';

const FAVORED_ENEMY: Modifier = { name: POWERS['favored-enemy'].name, amount: FAVORED_DAMAGE };

function talentBonuses(attacker: Sheet, target: Sheet, { move }: Strike): Modifier[] {
  if (attacker.kind === 'monster') return [];
  const { power, favoredEnemy } = attacker;
  const favored = power === 'favored-enemy' && favoredEnemy && hasType(target, favoredEnemy);
  return [
    ...(move === 'critical-hit' ? [criticalBonus(attacker)] : []),
    ...(favored ? [FAVORED_ENEMY] : []),
  ];
}

/** The GM's modifiers to damage. Those that are good for one roll are used up. */
const takeModifiers = (play: DungeonPlay, { id: creature, sheet }: Creature<Sheet>): Modifier[] =>
  listed(sheet.effects).flatMap(([id, effect]) => {
    if (effect.kind !== 'modifier' || effect.on !== 'damage') return [];
    if (effect.once) endEffect(play, creature, id);
    return { name: effect.name, amount: effect.amount };
  });

/** The weapon's own dice come first. */
export function rollHitDamage(
  play: DungeonPlay,
  attacker: Creature<Sheet>,
  target: Sheet,
  { damage, againstUndead, bonus }: Attack,
  strike: Strike,
): DamageRoll {
  const dice = play.diceOf(attacker.id, 'damage');
  if (bonus) spendBoost(play, attacker.id, 'mind');
  const roll = rollDamage(
    againstUndead && hasType(target, 'undead') ? againstUndead : damage,
    strike.weapon,
    dice,
    ...(bonus ? [bonus] : []),
    ...talentBonuses(attacker.sheet, target, strike),
    ...standingModifiers(attacker.sheet).flatMap(({ name, amount, on }) =>
      on === 'damage' ? { name, amount } : [],
    ),
    ...takeModifiers(play, attacker),
  );
  return strike.sneak ? withDice(roll, SNEAK_DICE, 'sneak attack', dice) : roll;
}
