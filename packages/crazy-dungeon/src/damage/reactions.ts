// What the Armor spell and the Warlock's staff share.
import { footing } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { Habit } from '@dodeca/protocol';
import type { Hero, Sheet } from '../creatures/sheet.ts';

const ANSWERS = ['ask', 'always', 'saves', 'never'] as const;

type StandingAnswer = (typeof ANSWERS)[number];

/** The ids of a reaction's two choices. */
export const CAST = 'cast';
export const KEEP = 'keep';

export function standingAnswers(saves: string): Habit['answers'] {
  const labels = { ask: 'Ask me', always: 'Always', saves, never: 'Never' };
  return ANSWERS.map((id) => ({ id, label: labels[id] }));
}

export const answerOf = ({ habits }: Creature<Sheet>, habit: string): StandingAnswer =>
  ANSWERS.find((answer) => answer === habits[habit]) ?? 'ask';

export const canReact = (creature?: Creature<Sheet>): creature is Creature<Hero> =>
  creature?.sheet.kind === 'hero' && !creature.benched && footing(creature.sheet) === 'standing';
