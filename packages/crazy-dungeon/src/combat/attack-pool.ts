import { cached } from '@dodeca/protocol';
import { RACES } from '../creatures/races.ts';
import { ROLES } from '../creatures/roles.ts';
import type { Score } from '../creatures/scores.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { sizeOf } from '../creatures/traits.ts';
import { type Pool, poolOf } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';
import type { Attack } from './attack.ts';
import { rangeOf } from './phases.ts';

type Rolled = Pick<Attack, 'class' | 'score' | 'penalty'>;

const isBig = (sheet: Sheet): boolean => ['large', 'huge'].includes(sizeOf(sheet));

function extraDice(attacker: Sheet, attack: Rolled, target: Sheet | null): string[] {
  if (attacker.kind === 'monster') return [];
  const role = ROLES[attacker.role];
  const names: string[] = role.extraDie === rangeOf(attack.class) ? [role.name] : [];
  if (attacker.race === 'imp' && target && isBig(target)) names.push(RACES.imp.name);
  return names;
}

/** The pool of any of a creature's attacks. It weighs the pack once, however many are asked for. */
export function attackPools(
  attacker: Sheet,
  target: Sheet | null,
  options: Options,
): (attack: Rolled) => Pool {
  const plain: Partial<Record<Score, Pool>> = {};
  return (attack) => {
    const { score, penalty } = attack;
    const pool = (plain[score] ??= poolOf(attacker, score, 'attack', options));
    return {
      ...pool,
      extraDice: extraDice(attacker, attack, target),
      modifiers: penalty ? [penalty, ...pool.modifiers] : pool.modifiers,
    };
  };
}

/** `target` is null until one has been chosen. */
export const attackPool = (
  attacker: Sheet,
  attack: Rolled,
  target: Sheet | null,
  options: Options,
): Pool => attackPools(attacker, target, options)(attack);

export const defencePool = cached((defender: Sheet, options: Options): Pool =>
  poolOf(defender, 'dexterity', 'defence', options),
);
