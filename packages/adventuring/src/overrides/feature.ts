import { gmOnly, refuse } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { Feature } from '../assembly/feature.ts';
import { overrideSchemas, type Overruling, type OverrulingOf } from './commands.ts';
import { addModifier, liftEffect, setCondition } from './effects.ts';
import { type Overridden, type OverrideEvent, overrideEventsOf } from './events.ts';
import { heal, hurt } from './hurt-and-heal.ts';
import type { OverridePlay, Overrulable, Overruled } from './overrulable.ts';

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

function setDead(play: OverridePlay, { creature, dead }: OverrulingOf<'set-dead'>): void {
  if (play.creature(creature).sheet.dead !== dead) override(play, creature, { kind: 'life', dead });
}

export const overrideFeature = (
  rules: Overrulable,
): Feature<Overruled, Overruling, OverrideEvent> => ({
  schemas: overrideSchemas(rules.numbers, rules.choices),
  commands: {
    hurt: gmOnly((play, command) => hurt(play, rules, command)),
    heal: gmOnly(heal),
    'set-number': gmOnly((play, command) => setNumber(play, rules, command)),
    'set-dead': gmOnly(setDead),
    'add-modifier': gmOnly((play, command) => addModifier(play, rules, command)),
    'set-condition': gmOnly((play, command) => setCondition(play, rules, command)),
    'end-effect': gmOnly(liftEffect),
  },
  events: overrideEventsOf(rules),
});
