// Damage and healing by the GM's word, for one creature or for many at once.
import { type Creature, refuse } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import { rollDamage } from '../damage-roll.ts';
import { healthWord } from '../vitals.ts';
import type { OverrulingOf } from './commands.ts';
import type { Overridden } from './events.ts';
import { AMOUNT } from './numbers.ts';
import type { OverridePlay, Overrulable, Overruled } from './overrulable.ts';
import { checkedDamage } from './set-damage.ts';
import type { HpRuled } from './tell-hp.ts';

type Subject = Creature<Overruled['sheet']>;

/** The dead are passed over, unless there is nobody else. */
function livingAmong(play: OverridePlay, named: CreatureId | CreatureId[]): Subject[] {
  const all = [...new Set([named].flat())].map((id) => play.creature(id));
  const living = all.filter(({ sheet }) => !sheet.dead);
  if (living.length > 0) return living;
  const who = all.length > 1 ? 'They are all' : `${all[0]?.name ?? ''} is`;
  return refuse(`${who} dead, and must be brought back to life first.`);
}

/** A formula is rolled once for all. */
function amountOf(play: OverridePlay, given: number | string): Pick<HpRuled, 'amount' | 'roll'> {
  if (typeof given === 'number') return { amount: given, roll: null };
  const formula = checkedDamage(given);
  // A card that read "2d6+1 +1" would seem to add it twice.
  const { dice, modifiers, total } = rollDamage(formula, `(${formula})`, play.dice);
  const source = modifiers[0]?.name ?? formula;
  return { amount: Math.min(AMOUNT.most, Math.floor(total)), roll: { source, dice, modifiers } };
}

export function hurt(play: OverridePlay, rules: Overrulable, command: OverrulingOf<'hurt'>): void {
  const victims = livingAmong(play, command.creature);
  const { amount, roll } = amountOf(play, command.amount);
  const changes = victims.map((victim) => ({
    creature: victim.id,
    result: rules.woundOf(play.game, victim, amount),
  }));
  play.record<HpRuled>({ type: 'hp-ruled', kind: 'damage', amount, roll, changes });
  if (amount === 0) return;
  play.append(() =>
    victims.forEach((victim, index) =>
      rules.hurt(play, victim, amount, Boolean(changes[index]?.result)),
    ),
  );
}

export function heal(play: OverridePlay, command: OverrulingOf<'heal'>): void {
  const wounded = livingAmong(play, command.creature).filter(({ sheet }) => sheet.hp < sheet.maxHp);
  const { amount, roll } = amountOf(play, command.amount);
  if (wounded.length === 0) return;
  const changes = wounded.map(({ id, sheet }) => {
    const to = Math.min(sheet.maxHp, sheet.hp + amount);
    const result = { from: sheet.hp, to, health: healthWord({ ...sheet, hp: to }) };
    return { creature: id, result };
  });
  play.record<HpRuled>({ type: 'hp-ruled', kind: 'healing', amount, roll, changes });
  for (const { creature, result } of changes) {
    const override = { kind: 'healing', from: result.from, to: result.to } as const;
    play.record<Overridden>({ type: 'overridden', creature, override });
  }
}
