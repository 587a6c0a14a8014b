import { isBranch, sameJson, valueAt } from '@dodeca/protocol';
import { freeze } from 'immer';
import type { TableEvent } from '../assembly/features.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { TableState } from '../kernel/state.ts';
import { fromFormat1 } from './format-1/upgrade.ts';
import { upgradeOfRules } from './rules-upgrade.ts';
import type { Upgrade } from './upgrade.ts';

/** Oldest first. */
const UPGRADES: ((rules: RuleSet) => Upgrade)[] = [fromFormat1];

export const FORMAT = UPGRADES.length + 1;

/** Of snapshots and the replay's index. Raise it when either changes shape, and they are made again from the log. */
export const CACHE_FORMAT = 7;

/** What a commit is written in. */
export interface Formats {
  format: number;
  rulesFormat: number;
}

export const formatsOf = ({ upgrades }: RuleSet): Formats => ({
  format: FORMAT,
  rulesFormat: upgrades.length + 1,
});

export function ageOf(rules: RuleSet, stored: Formats): 'older' | 'present' | 'newer' {
  const { format, rulesFormat } = formatsOf(rules);
  if (stored.format > format || stored.rulesFormat > rulesFormat) return 'newer';
  return stored.format < format || stored.rulesFormat < rulesFormat ? 'older' : 'present';
}

/** In order. The engine's go first: format 1 holds patches of a rule set's state, which no `RulesUpgrade` reaches. */
export const upgradesFrom = (rules: RuleSet, { format, rulesFormat }: Formats): Upgrade[] => [
  ...UPGRADES.slice(format - 1).map((upgrade) => upgrade(rules)),
  ...rules.upgrades.slice(rulesFormat - 1).map(upgradeOfRules),
];

/** Frozen, so that folding copies what it changes and immer need not walk the rest again. */
export const readEvents = (stored: unknown[]): TableEvent[] => freeze(stored, true) as TableEvent[];

/** Null for what is no state, since the log can always stand in for it. */
export function readSnapshot(stored: unknown): TableState | null {
  if (!isBranch(valueAt(stored, ['game', 'creatures']))) return null;
  const [state, sheets] = [stored as TableState, new Map<string, unknown>()];
  // A horde shares one sheet in memory.
  for (const creature of Object.values(state.game.creatures)) {
    if (!sameJson(sheets.get(creature.kind), creature.sheet))
      sheets.set(creature.kind, creature.sheet);
    creature.sheet = sheets.get(creature.kind);
  }
  return freeze(state, true);
}
