import { type Creature, refuse, type RuleSet } from '@dodeca/engine';
import { type Affected, endEffect, type Lasting, listed, setEffect } from '../effects/effect.ts';
import { HOUR, MINUTE } from '../time/clock.ts';
import type { RulingChoices } from './choices.ts';
import type { OverrulingOf } from './commands.ts';
import {
  type AnyEffect,
  isRuling,
  type OverridePlay,
  type Overrulable,
  type Overruled,
  type Ruling,
} from './overrulable.ts';
import type { EffectImposed, EffectLifted } from './tell-effect.ts';

// The GM's modifiers and conditions, which are effects like any other.

/** Keeps a sheet, and each card that names its modifiers, readable. */
const MOST_EFFECTS = 12;

function impose(
  play: OverridePlay,
  subject: Creature<Overruled['sheet']>,
  id: string,
  effect: AnyEffect,
): void {
  const { effects } = subject.sheet;
  if (!effects[id] && Object.keys(effects).length >= MOST_EFFECTS) {
    refuse(`${subject.name} already has ${MOST_EFFECTS} effects. End one first.`);
  }
  const creature = subject.id;
  setEffect(play, creature, id, effect);
  const seconds = effect.until === null ? null : effect.until - play.game.world.clock;
  play.record<EffectImposed>({ type: 'effect-imposed', creature, effect, seconds });
}

/** The same name again replaces the old one, so that a double click does not count twice. */
function idFor(
  play: OverridePlay,
  { effects }: Affected<AnyEffect>,
  isSame: (old: Ruling) => boolean,
): string {
  return (
    listed(effects).find(([, old]) => isRuling(old) && isSame(old))?.[0] ?? `gm-${play.newId()}`
  );
}

function modifierLasts(
  { game }: OverridePlay,
  round: number,
  lasts: OverrulingOf<'add-modifier'>['lasts'],
): Lasting {
  switch (lasts) {
    case 'roll':
      return { until: null, once: true };
    case 'round':
      if (!game.fight) refuse('There is no round outside a fight. Give it for one roll instead.');
      return { until: game.world.clock + round, inFight: true };
    case 'removed':
      return { until: null };
  }
}

export function addModifier(
  play: OverridePlay,
  { round }: Overrulable,
  command: OverrulingOf<'add-modifier'>,
): void {
  const { name, amount, on, lasts } = command;
  const subject = play.creature(command.creature);
  const id = idFor(
    play,
    subject.sheet,
    (old) => old.kind === 'modifier' && old.name === name && old.on === on,
  );
  const effect: Ruling = {
    kind: 'modifier',
    name,
    amount,
    on,
    ...modifierLasts(play, round, lasts),
  };
  impose(play, subject, id, effect);
}

function conditionLasts(
  { game }: OverridePlay,
  round: number,
  span: OverrulingOf<'set-condition'>['span'],
): Lasting {
  if (!span) return { until: null };
  const until =
    game.world.clock + span.count * { rounds: round, minutes: MINUTE, hours: HOUR }[span.unit];
  return span.unit === 'rounds' && game.fight ? { until, inFight: true } : { until };
}

export function setCondition(
  play: OverridePlay,
  rules: Overrulable,
  { creature, condition, words, span }: OverrulingOf<'set-condition'>,
): void {
  const subject = play.creature(creature);
  const lasting = conditionLasts(play, rules.round, span);
  if (condition !== 'other') {
    impose(play, subject, ...rules.conditionOf(condition, lasting));
    return;
  }
  const name = words ?? refuse('Say what the condition is, in a word or two.');
  const id = idFor(play, subject.sheet, (old) => old.kind === 'condition' && old.name === name);
  const effect: Ruling = { kind: 'condition', name, ...lasting };
  impose(play, subject, id, effect);
}

export function liftEffect(play: OverridePlay, command: OverrulingOf<'end-effect'>): void {
  const { creature, effect: id } = command;
  const effect =
    play.creature(creature).sheet.effects[id] ?? refuse('That effect has already ended.', 'stale');
  play.record<EffectLifted>({ type: 'effect-lifted', creature, effect });
  // Its time is made to run out, so that upkeep also does what goes with that: a summons leaves.
  const until = play.game.world.clock;
  setEffect(play, creature, id, { ...effect, until });
}

/** A modifier that the GM forgot is an effect like any other, for as long as the corrected action takes. */
export const missedModifiers = ({
  targets,
}: RulingChoices): RuleSet<Overruled['sheet']>['missed'] => ({
  occasions: targets,
  impose(play, id, { creature, name, amount, on }) {
    const effect: Ruling = { kind: 'modifier', name, amount, on, until: null };
    setEffect(play, creature, id, effect);
  },
  lift: (play, id, creature) => endEffect(play, creature, id),
});
