// The GM's modifiers and conditions, which are effects like any other.
import { listed } from '@dodeca/adventuring/public';
import { type Creature, refuse } from '@dodeca/engine';
import { knockbackId } from '../combat/knockback.ts';
import type { Sheet } from '../creatures/sheet.ts';
import type { Effect } from '../effects/effect.ts';
import type { DungeonPlay } from '../play.ts';
import { ROUND } from '../time/clock.ts';
import { TIME_UNITS } from './choices.ts';
import type { OverrideCommand } from './commands.ts';

type CommandOf<Type> = Extract<OverrideCommand, { type: Type }>;
type Lasting = Pick<Effect, 'until' | 'once' | 'inFight'>;

/** Keeps a sheet, and each card that names its modifiers, readable. */
const MOST_EFFECTS = 12;

function impose(play: DungeonPlay, subject: Creature<Sheet>, id: string, effect: Effect): void {
  const { effects } = subject.sheet;
  if (!effects[id] && Object.keys(effects).length >= MOST_EFFECTS) {
    refuse(`${subject.name} already has ${MOST_EFFECTS} effects. End one first.`);
  }
  const creature = subject.id;
  play.record({ type: 'effect-set', creature, id, effect });
  const seconds = effect.until === null ? null : effect.until - play.game.world.clock;
  play.record({ type: 'effect-imposed', creature, effect, seconds });
}

/** The same name again replaces the old one, so that a double click does not count twice. */
function idFor(play: DungeonPlay, { effects }: Sheet, isSame: (old: Effect) => boolean): string {
  return listed(effects).find(([, old]) => isSame(old))?.[0] ?? `gm-${play.newId()}`;
}

function modifierLasts({ game }: DungeonPlay, lasts: CommandOf<'add-modifier'>['lasts']): Lasting {
  switch (lasts) {
    case 'roll':
      return { until: null, once: true };
    case 'round':
      if (!game.fight) refuse('There is no round outside a fight. Give it for one roll instead.');
      return { until: game.world.clock + ROUND, inFight: true };
    case 'removed':
      return { until: null };
  }
}

export function addModifier(play: DungeonPlay, command: CommandOf<'add-modifier'>): void {
  const { name, amount, on, lasts } = command;
  const subject = play.creature(command.creature);
  const id = idFor(
    play,
    subject.sheet,
    (old) => old.kind === 'modifier' && old.name === name && old.on === on,
  );
  impose(play, subject, id, { kind: 'modifier', name, amount, on, ...modifierLasts(play, lasts) });
}

function conditionLasts({ game }: DungeonPlay, span: CommandOf<'set-condition'>['span']): Lasting {
  if (!span) return { until: null };
  const until = game.world.clock + span.count * TIME_UNITS[span.unit];
  return span.unit === 'rounds' && game.fight ? { until, inFight: true } : { until };
}

function conditionOf(
  play: DungeonPlay,
  sheet: Sheet,
  { condition, words, span }: CommandOf<'set-condition'>,
): [id: string, effect: Effect] {
  const lasting = conditionLasts(play, span);
  switch (condition) {
    case 'poisoned':
      return [condition, { kind: condition, ...lasting }];
    case 'unaware':
      return [condition, { kind: condition, of: null, ...lasting }];
    case 'knocked-back':
      return [knockbackId(false), { kind: condition, missileClose: false, ...lasting }];
    case 'other': {
      const name = words ?? refuse('Say what the condition is, in a word or two.');
      const id = idFor(play, sheet, (old) => old.kind === 'condition' && old.name === name);
      return [id, { kind: 'condition', name, ...lasting }];
    }
  }
}

export function setCondition(play: DungeonPlay, command: CommandOf<'set-condition'>): void {
  const subject = play.creature(command.creature);
  impose(play, subject, ...conditionOf(play, subject.sheet, command));
}

export function endEffect(play: DungeonPlay, command: CommandOf<'end-effect'>): void {
  const { creature, effect: id } = command;
  const effect =
    play.creature(creature).sheet.effects[id] ?? refuse('That effect has already ended.', 'stale');
  play.record({ type: 'effect-lifted', creature, effect });
  // Its time is made to run out, so that upkeep also does what goes with that: a summons leaves.
  const until = play.game.world.clock;
  play.record({ type: 'effect-set', creature, id, effect: { ...effect, until } });
}
