import { crazyDungeon } from '../crazy-dungeon/index.ts';
import type { RuleSetUi } from '../session/rule-set-ui.ts';

export const RULE_SETS: Record<string, RuleSetUi> = { 'crazy-dungeon': crazyDungeon };
