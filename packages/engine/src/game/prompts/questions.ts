import { type CreatureId, isMember } from '@dodeca/protocol';
import { type Audience, lensFor } from '../../kernel/audiences.ts';
import type { Frame, OpenPrompt } from '../../kernel/frames.ts';
import type { Question, RuleSet } from '../../kernel/rule-set.ts';
import type { Game, Pending } from '../../kernel/state.ts';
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
    case 'round-end':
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

/** Those of the party whom everyone knows the table to be waiting for. */
export const askedOf = (rules: RuleSet, game: Game, { prompts, awaited }: Pending): CreatureId[] =>
  Object.values(prompts)
    .filter(({ creature, timedOut }) => {
      const asked = game.creatures[creature];
      return asked !== undefined && isMember(asked) && !timedOut;
    })
    .flatMap((prompt) => (questionFor(rules, game, prompt)?.gmOnly ? [] : prompt.creature))
    .concat(Object.values(awaited).map(({ wanted }) => wanted.by))
    .sort();
