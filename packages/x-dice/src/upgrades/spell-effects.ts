// In version 1 a spell did one thing, in words of its own. It now has a list of shared effects.
import { titled, type Working } from '@dodeca/adventuring/public';
import type { RulesUpgrade } from '@dodeca/engine';
import { isBranch, valueAt } from '@dodeca/protocol';

type OldWorking = { save?: string | null; rounds?: number | null } & (
  | { kind: 'damage' | 'healing'; dice: 'half' | 'all' }
  | { kind: 'condition'; condition: string; mostHd: number | null }
  | { kind: 'modifier'; on: string; amount: number }
  | { kind: 'cure'; conditions: string[] }
  | { kind: 'raising' | 'judgement' }
);

const SCALES = { half: 'half-md', all: 'md' };

/** Undefined for what version 1 did not have. */
function effectsOf(old: OldWorking, target: unknown): Working[] | undefined {
  const { save, rounds = null } = old;
  const aimed = target === 'friend' ? { fallen: true } : {};
  const lingering = {
    ...aimed,
    ...(save && { save: { score: save } }),
    ...(rounds !== null && { rounds }),
  };
  switch (old.kind) {
    case 'damage':
    case 'healing': {
      const rolled = { amount: '1d6', scale: SCALES[old.dice], ...aimed };
      if (!(old.dice in SCALES)) return undefined;
      if (old.kind === 'healing') return [{ kind: 'heal', ...rolled }];
      return [{ kind: 'damage', ...rolled, ...(save && { save: { score: save, halves: true } }) }];
    }
    case 'condition': {
      const { condition, mostHd } = old;
      return [
        {
          kind: 'condition',
          name: titled(condition),
          ...lingering,
          ...(mostHd !== null && { mostHd }),
        },
      ];
    }
    case 'modifier':
      return [{ kind: 'modifier', on: old.on, amount: old.amount, ...lingering }];
    case 'cure':
      return [{ kind: 'cure', names: old.conditions.map(titled), ...aimed }];
    case 'raising':
      return [{ kind: 'raise' }];
    case 'judgement':
      return [];
  }
}

/** As much of it as `effectsOf` relies on. */
function isOldWorking(does: unknown): does is OldWorking {
  if (!isBranch(does)) return false;
  const [kind, conditions] = [valueAt(does, ['kind']), valueAt(does, ['conditions'])];
  if (kind === 'condition') return typeof valueAt(does, ['condition']) === 'string';
  return (
    kind !== 'cure' ||
    (Array.isArray(conditions) && conditions.every((id) => typeof id === 'string'))
  );
}

function upgradedSpell(spell: unknown): unknown {
  const old = valueAt(spell, ['does']);
  const does = isOldWorking(old) && effectsOf(old, valueAt(spell, ['target']));
  return does ? { ...(spell as object), does } : spell;
}

/** It takes anything, and leaves as it is whatever is not of version 1, for the check to judge. */
export function upgradedLists(lists: unknown): unknown {
  if (!isBranch(lists)) return lists;
  return Object.fromEntries(
    Object.entries(lists).map(([name, list]) => [
      name,
      Array.isArray(list) ? list.map(upgradedSpell) : list,
    ]),
  );
}

/** The command and its event hold the lists alike. */
function withLists(typed: unknown, type: string): unknown {
  const holder = typed as { type: string; table?: string; to?: unknown };
  return holder.type === type && holder.table === 'spells'
    ? { ...holder, to: upgradedLists(holder.to) }
    : typed;
}

/** No sheet or frame holds more of a spell than its id. */
export const spellEffects: RulesUpgrade = {
  world(stored) {
    const world = stored as { edited: { spells?: unknown } };
    const { spells } = world.edited;
    return spells
      ? { ...world, edited: { ...world.edited, spells: upgradedLists(spells) } }
      : world;
  },
  event: (event) => [withLists(event, 'table-set')],
  command: (command) => withLists(command, 'set-table'),
};
