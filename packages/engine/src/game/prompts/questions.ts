import { type Audience, lensFor } from '../../kernel/audiences.ts';
import type { Frame, OpenPrompt } from '../../kernel/frames.ts';
import type { Question, RuleSet } from '../../kernel/rule-set.ts';
import type { Game } from '../../kernel/state.ts';
import { tieQuestions } from '../fight/tie.ts';
import { turnQuestions } from '../fight/turn.ts';

/** What the top of a stack asks. */
export function questionsOf(
  rules: RuleSet,
  game: Game,
  frames: Frame[] = [],
  audience: Audience = 'gm',
): Question[] {
  const top = frames.at(-1);
  switch (top?.kind) {
    case undefined:
    case 'missed':
      return [];
    case 'turn':
      return turnQuestions(rules, game, top);
    case 'tie':
      return tieQuestions(rules, game);
    case 'rules':
      return rules.questions(game, top.frame, lensFor(audience, game));
  }
}

export const isAbout = (prompt: OpenPrompt, { creature, topic }: Question): boolean =>
  creature === prompt.creature && topic === prompt.topic;

export const questionFor = (
  rules: RuleSet,
  game: Game,
  prompt: OpenPrompt,
  audience: Audience = 'gm',
): Question | undefined =>
  questionsOf(rules, game, game.procedures[prompt.action], audience).find((question) =>
    isAbout(prompt, question),
  );

/** The waiting actions that have nothing left to ask. */
export const mootActions = (rules: RuleSet, game: Game): string[] =>
  Object.keys(game.procedures)
    .filter((action) => questionsOf(rules, game, game.procedures[action]).length === 0)
    .sort();
