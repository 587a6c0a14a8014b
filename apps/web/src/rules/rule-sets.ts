import type { AdventureUi } from './adventuring/adventure.ts';

/** A page fetches only the rule set of its table. */
const RULE_SETS: Record<string, () => Promise<AdventureUi>> = {
  'crazy-dungeon': async () => (await import('./crazy-dungeon/index.ts')).crazyDungeon,
  'x-dice': async () => (await import('./x-dice/index.ts')).xDice,
};

export const loadRuleSet = (id: string): Promise<AdventureUi> =>
  RULE_SETS[id]?.() ?? Promise.reject(new Error('This page does not know the table’s rule set.'));
