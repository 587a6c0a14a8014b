import { crazyDungeon } from '@dodeca/crazy-dungeon';
import type { RuleSet } from '@dodeca/engine';
import { xDice } from '@dodeca/x-dice';

export const RULE_SETS: readonly RuleSet[] = [crazyDungeon, xDice];
