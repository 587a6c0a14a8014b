import { type AttackTraits, mostTargets, traitsOf } from '@dodeca/adventuring/public';
import type { ActionOption, Modifier } from '@dodeca/protocol';
import type { Score } from '../creatures/scores.ts';
import type { Ammunition } from '../gear/weapons.ts';
import type { AttackClass } from './phases.ts';

/** It is paid before the roll, hit or miss. */
export type Price =
  { kind: 'ammunition'; item: Ammunition; count: number } | { kind: 'cast' } | { kind: 'blood' };

/** One way to attack, be it with a weapon, a spell or a fang. Frames hold it, so it is plain JSON. */
export interface Attack extends Pick<ActionOption, 'id' | 'name' | 'art' | 'most' | 'variant'> {
  /** What deals the damage, where `name` says more than that. */
  weapon?: string;
  class: AttackClass;
  score: Score;
  /** Added to the attack roll. */
  penalty?: Modifier;
  damage: string;
  againstUndead?: string;
  /** The attacker's Mind, where it is added to the damage. */
  bonus?: Modifier;
  price?: Price;
  power?: 'double-shot' | 'triple';
  /** Its best damage roll can hurt the attacker too. */
  backlash?: true;
  /** Only where a monster's attack or the GM's own weapon has any. */
  traits?: AttackTraits;
  /** The id of the GM's own item that it is made with. */
  item?: string;
  barred: string | null;
}

/** The id of the non-combat action. */
export const OTHER = 'other';

/** The fields that an attack has for these. */
export function withTraits(given: AttackTraits): Pick<Attack, 'traits' | 'most'> {
  const [traits, most] = [traitsOf(given), mostTargets(given)];
  return { ...(traits && { traits }), ...(most > 1 && { most }) };
}

/** What its uses are counted under, whichever score a Thief rolls it with. */
export const keyOf = ({ id, item }: Attack): string => item ?? id;
