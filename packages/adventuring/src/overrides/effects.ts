import { type Creature, refuse, type RuleSet } from '@dodeca/engine';
import { sameWord } from '../abilities/ability.ts';
import { conditionNamed } from '../abilities/workings.ts';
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

type Subject = Creature<Overruled['sheet']>;

/** `idOn` gives the id that it goes by on a sheet. */
function impose(
  play: OverridePlay,
  subjects: Subject[],
  effect: AnyEffect,
  idOn: (sheet: Subject['sheet']) => string,
): void {
  for (const { id: creature, name, sheet } of subjects) {
    const id = idOn(sheet);
    if (!sheet.effects[id] && Object.keys(sheet.effects).length >= MOST_EFFECTS)
      refuse(`${name} already has ${MOST_EFFECTS} effects. End one first.`);
    setEffect(play, creature, id, effect);
  }
  const seconds = effect.until === null ? null : effect.until - play.game.world.clock;
  const creature = subjects.map(({ id }) => id);
  play.record<EffectImposed>({ type: 'effect-imposed', creature, effect, seconds });
}

/** The same name again replaces the old one, so that a double click does not count twice. */
const idOfSame = (
  { effects }: Affected<AnyEffect>,
  isSame: (old: Ruling) => boolean,
): string | undefined => listed(effects).find(([, old]) => isRuling(old) && isSame(old))?.[0];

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
  const isSame = (old: Ruling): boolean =>
    old.kind === 'modifier' && old.name === name && old.on === on;
  const effect: Ruling = {
    kind: 'modifier',
    name,
    amount,
    on,
    ...modifierLasts(play, round, lasts),
  };
  impose(play, [subject], effect, (sheet) => idOfSame(sheet, isSame) ?? `gm-${play.newId()}`);
}

function conditionLasts(
  { game }: OverridePlay,
  round: number,
  { span, damage }: OverrulingOf<'set-condition'>,
): Lasting {
  if (!span) return { until: null };
  const until =
    game.world.clock + span.count * { rounds: round, minutes: MINUTE, hours: HOUR }[span.unit];
  // Winning the fight is no cure for a poison.
  return span.unit === 'rounds' && game.fight && !damage ? { until, inFight: true } : { until };
}

export function setCondition(
  play: OverridePlay,
  rules: Overrulable,
  command: OverrulingOf<'set-condition'>,
): void {
  const { creature, condition, words, art, damage, losesTurns } = command;
  const subjects = [...new Set([creature].flat())].map((id) => play.creature(id));
  const name =
    (condition === 'other' ? words : rules.choices.conditions[condition]?.name) ??
    refuse('Say what the condition is, in a word or two.');
  const [id, effect] = conditionNamed(rules, name, {
    ...conditionLasts(play, rules.round, command),
    ...(art && { art }),
    ...(damage && { eachRound: [{ kind: 'damage', amount: damage }] }),
    ...(losesTurns && { losesTurns }),
  });
  // A table of version 0.1 can have it under another id.
  const isSame = (old: Ruling): boolean => old.kind === 'condition' && sameWord(old.name, name);
  impose(play, subjects, effect, (sheet) => idOfSame(sheet, isSame) ?? id);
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
