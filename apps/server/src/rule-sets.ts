import { crazyDungeon } from '@dodeca/crazy-dungeon';
import type { RuleSet } from '@dodeca/engine';
import { open } from '@dodeca/open';
import { xDice } from '@dodeca/x-dice';

export const RULE_SETS: readonly RuleSet[] = [crazyDungeon, xDice, open];

export function ruleSetNamed(ruleSets: readonly RuleSet[], wanted: string): RuleSet {
  const rules = ruleSets.find(({ id }) => id === wanted);
  if (!rules) throw new Error(`this server has no rule set called "${wanted}"`);
  return rules;
}
