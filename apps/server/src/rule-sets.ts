import { crazyDungeon } from '@dodeca/crazy-dungeon';
import type { RuleSet } from '@dodeca/engine';

export const RULE_SETS: readonly RuleSet[] = [crazyDungeon];
