import { type DamageRoll, resistanceText } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import type { Card, DamageRow, Modifier } from '@dodeca/protocol';
import { afterArmor, pastArmor } from '../combat/strike.ts';
import { strikeCard } from '../combat/strike-card.ts';
import { ARMOR_SPELL } from '../rule-numbers.ts';
import type { Damage, Hit } from './damage.ts';

function resistanceIn({ strike, roll: { total } }: Hit): Modifier[] {
  const amount = afterArmor(total, strike) - pastArmor(total, strike);
  return strike.resistance && amount ? [{ name: resistanceText(strike.resistance), amount }] : [];
}

/** All that lessens the damage once it is rolled. */
function reductionsOf({ cause, shieldedBy = [] }: Damage): Modifier[] {
  const armor = cause.kind === 'hit' ? cause.strike.armor : null;
  return [
    ...(armor ? [{ name: armor.name, amount: -armor.stops }] : []),
    ...(cause.kind === 'hit' ? resistanceIn(cause) : []),
    ...shieldedBy.map(() => ({ name: 'Armor spell', amount: -ARMOR_SPELL })),
  ];
}

const rowOf = (damage: Damage, source: string, roll: DamageRoll): DamageRow => ({
  source: [source, ...(roll.extras ?? [])].join(' + '),
  dice: roll.dice,
  modifiers: [...roll.modifiers, ...reductionsOf(damage)],
  total: damage.amount,
});

/** The card short of its outcome. Null if nothing was rolled, or it would show someone unseen. */
export function damageCard(damage: Damage, lens: Lens): Card | null {
  const { creature, amount, cause } = damage;
  const victim = lens.who(creature);
  if (!victim) return null;
  const unopposed = (name: string, ruling: string, roll: DamageRoll): Card => ({
    title: `${name} on ${victim.name}`,
    verdict: amount > 0 ? { word: 'Hurt', tone: 'hit' } : { word: 'No harm', tone: 'plain' },
    rolls: [],
    ruling,
    damage: rowOf(damage, name, roll),
    outcome: [],
  });
  switch (cause.kind) {
    case 'hit': {
      const { strike, roll } = cause;
      const attacker = lens.who(strike.attacker);
      const row = rowOf(damage, strike.weapon, roll);
      return attacker && { ...strikeCard(strike, attacker, victim, true), damage: row };
    }
    case 'backlash':
      return unopposed('Backlash', 'The hardest unarmed hit can hurt the hand', cause.roll);
    case 'spell':
      if (!lens.who(cause.caster)) return null;
      return unopposed(cause.name, 'No roll to hit, and armour does not help', cause.roll);
    case 'ability':
    case 'blood':
    case 'gm':
      return null;
  }
}
