import type { RuleSetUi } from '../table/rule-set-ui.ts';
import type { AdventureUi } from './adventuring/adventure.ts';

/** The games that come with rules, and so with a rule book. */
export const GAMES: Record<string, () => Promise<AdventureUi>> = {
  'crazy-dungeon': async () => (await import('./crazy-dungeon/index.ts')).crazyDungeon,
  'x-dice': async () => (await import('./x-dice/index.ts')).xDice,
};

/** A page fetches only the rule set of its table. */
const RULE_SETS: Record<string, () => Promise<RuleSetUi>> = {
  ...GAMES,
  open: async () => (await import('./open/index.ts')).open,
};

export const loadRuleSet = (id: string): Promise<RuleSetUi> =>
  RULE_SETS[id]?.() ?? Promise.reject(new Error('This page does not know the table’s rule set.'));
