import { byName, canSee, type Creature, type Game, type Question } from '@dodeca/engine';
import { type CreatureId, opposes } from '@dodeca/protocol';
import type { AbilityEvent } from '../abilities/events.ts';
import { type AbilityPlay, work } from '../abilities/rules.ts';
import type { Vitals } from '../vitals.ts';
import type { Castable } from './spell.ts';

export interface Cast {
  by: CreatureId;
  /** With its amounts scaled for the caster. */
  spell: Castable;
  targets: CreatureId[];
  /** Such as "2 Magic Points". */
  paid: string;
  /** Of the phase, for the log. */
  mark?: string;
}

/** Does a spell that has been paid for. */
export function castSpell(play: AbilityPlay, { by, spell, targets, paid, mark }: Cast): void {
  const { name, text, does, target } = spell;
  const source = { by, name, ...(mark && { mark }) };
  if (does.length > 0) {
    work(play, { ...source, cast: { paid } }, does, target === 'self' ? [by] : targets);
    return;
  }
  play.record<AbilityEvent>({
    type: 'worked',
    source: { ...source, cast: { paid, text } },
    fates: targets.map((creature) => ({ creature, words: 'is a target' })),
  });
}

const NOBODY = { id: 'nobody', label: 'Nobody', detail: 'Keep the spell', creature: null };

/** A spell that raises the dead is paid for only once this is answered with a creature's id. */
export function raisingQuestion<Sheet extends Vitals>(
  { creatures }: Game<Sheet>,
  caster: Creature<Sheet>,
  { name, cost }: { name: string; cost: string },
): Question {
  const dead = Object.values(creatures)
    .filter(({ sheet, benched }) => sheet.dead && !benched)
    .filter((other) => !opposes(other, caster) && canSee(caster, other))
    .sort(byName);
  return {
    creature: caster.id,
    topic: 'raising',
    title: `${name}: for whom?`,
    text: dead.length > 0 ? `${cost}.` : 'Nobody on your side is dead.',
    options: [
      ...dead.map(({ id, name }) => ({ id, label: name, detail: 'Dead', creature: id })),
      NOBODY,
    ],
    fallback: NOBODY.id,
  };
}
