import type { RuleSetUi } from '../table/rule-set-ui.ts';

/** A page fetches only the rule set of its table. */
const RULE_SETS: Record<string, () => Promise<RuleSetUi>> = {
  'crazy-dungeon': async () => (await import('./crazy-dungeon/index.ts')).crazyDungeon,
  'x-dice': async () => (await import('./x-dice/index.ts')).xDice,
};

export const loadRuleSet = (id: string): Promise<RuleSetUi> =>
  RULE_SETS[id]?.() ?? Promise.reject(new Error('This page does not know the table’s rule set.'));
