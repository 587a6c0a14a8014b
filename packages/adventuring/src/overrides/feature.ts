import { roll } from '@dodeca/dice';
import { type Creature, gmOnly, refuse } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { Feature } from '../assembly/feature.ts';
import { overrideSchemas, type Overruling, type OverrulingOf } from './commands.ts';
import { addModifier, liftEffect, setCondition } from './effects.ts';
import { type Overridden, type OverrideEvent, overrideEventsOf } from './events.ts';
import { AMOUNT } from './numbers.ts';
import type { OverridePlay, Overrulable, Overruled } from './overrulable.ts';
import { checkedDamage } from './set-damage.ts';

type Subject = Creature<Overruled['sheet']>;

function living(play: OverridePlay, id: CreatureId): Subject {
  const subject = play.creature(id);
  return subject.sheet.dead
    ? refuse(`${subject.name} is dead, and must be brought back to life first.`)
    : subject;
}

function override(play: OverridePlay, creature: CreatureId, change: Overridden['override']): void {
  if ('from' in change && change.from === change.to) return;
  play.record<Overridden>({ type: 'overridden', creature, override: change });
}

function setNumber(
  play: OverridePlay,
  rules: Overrulable,
  { creature, number, value: to }: OverrulingOf<'set-number'>,
): void {
  const subject = play.creature(creature);
  const { name, sheet } = subject;
  const settable = rules.numbers[number];
  const from =
    settable?.read(sheet) ??
    refuse(`${name} has no ${settable?.name ?? number} to set as a number.`);
  if (number === 'hp' && to > sheet.maxHp)
    refuse(`${name} has at most ${sheet.maxHp} HP. Raise the maximum first.`);
  const bar = rules.barToNumber?.(subject, number, to);
  if (bar) refuse(bar);
  override(play, creature, { kind: 'number', number, from, to });
  if (number === 'max-hp' && sheet.hp > to)
    override(play, creature, { kind: 'number', number: 'hp', from: sheet.hp, to });
}

function rollDamage(
  play: OverridePlay,
  rules: Overrulable,
  { creature, damage }: OverrulingOf<'roll-damage'>,
): void {
  const [victim, formula] = [living(play, creature), checkedDamage(damage)];
  const { dice, total } = roll(formula, play.dice);
  const amount = Math.min(AMOUNT.most, Math.max(0, Math.floor(total)));
  play.record<OverrideEvent>({ type: 'damage-rolled', creature, formula, dice, amount });
  if (amount > 0) rules.hurt(play, victim, amount);
}

function heal(play: OverridePlay, { creature, amount }: OverrulingOf<'heal'>): void {
  const { hp, maxHp } = living(play, creature).sheet;
  override(play, creature, { kind: 'healing', from: hp, to: Math.min(maxHp, hp + amount) });
}

function setDead(play: OverridePlay, { creature, dead }: OverrulingOf<'set-dead'>): void {
  if (play.creature(creature).sheet.dead !== dead) override(play, creature, { kind: 'life', dead });
}

export const overrideFeature = (
  rules: Overrulable,
): Feature<Overruled, Overruling, OverrideEvent> => ({
  schemas: overrideSchemas(rules.numbers, rules.choices),
  commands: {
    hurt: gmOnly((play, { creature, amount }) => rules.hurt(play, living(play, creature), amount)),
    'roll-damage': gmOnly((play, command) => rollDamage(play, rules, command)),
    heal: gmOnly(heal),
    'set-number': gmOnly((play, command) => setNumber(play, rules, command)),
    'set-dead': gmOnly(setDead),
    'add-modifier': gmOnly((play, command) => addModifier(play, rules, command)),
    'set-condition': gmOnly((play, command) => setCondition(play, rules, command)),
    'end-effect': gmOnly(liftEffect),
  },
  events: overrideEventsOf(rules),
});
