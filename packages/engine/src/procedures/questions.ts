import { turnQuestions } from '../fight/turn.ts';
import type { Question, RuleSet } from '../rule-set.ts';
import type { Game } from '../state.ts';
import type { Frame, OpenPrompt } from './state.ts';

/** What the top of a stack asks. */
export function questionsOf(rules: RuleSet, game: Game, frames: Frame[] = []): Question[] {
  const top = frames.at(-1);
  if (!top) return [];
  return top.kind === 'turn' ? turnQuestions(rules, game, top) : rules.questions(game, top.frame);
}

export const questionFor = (rules: RuleSet, game: Game, prompt: OpenPrompt): Question | undefined =>
  questionsOf(rules, game, game.procedures[prompt.action]).find(
    ({ creature, topic }) => creature === prompt.creature && topic === prompt.topic,
  );
