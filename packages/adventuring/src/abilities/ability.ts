// The one language for what a monster, an item, a trap or a spell does. It is Dodeca's own, and all plain data.
import { type ActionOption, LIMITS, type Modifier } from '@dodeca/protocol';

export interface Save {
  score: string;
  /** Left out, the game's own. */
  tn?: number;
  /** Success halves the damage, where it would avoid it. */
  halves?: boolean;
}

interface Aimed {
  /** It works on a target at 0 HP or less too. */
  fallen?: boolean;
}

interface Rolled extends Aimed {
  amount: string;
  /** How a spell's amount grows with its caster: one of the terms' `scales`. */
  scale?: string;
  /** What a rule adds, such as a caster's Rank. No file has these. */
  bonuses?: Modifier[];
}

interface Lingering extends Aimed {
  /** How many Ends it lasts through. Left out, until something ends it. */
  rounds?: number;
}

export interface Damaging extends Rolled {
  kind: 'damage';
  of?: string;
  save?: Save;
  /** Its user is healed by as much. */
  drains?: boolean;
}

export interface Healing extends Rolled {
  kind: 'heal';
}

export type Recurring = Damaging | Healing;

/** One thing that is done to each target. Files and the editor call it an effect. */
export type Working =
  | Recurring
  | (Lingering & {
      kind: 'condition';
      name: string;
      art?: string;
      save?: Save;
      eachRound?: Recurring[];
      losesTurns?: boolean;
      /** A target with more Hit Dice is untouched. */
      mostHd?: number;
    })
  | (Lingering & { kind: 'modifier'; on: string; amount: number; save?: Save })
  | (Lingering & { kind: 'resist'; of: string; times: 0 | 0.5 | 2 })
  | (Aimed & { kind: 'cure'; names: string[] })
  /** The dead live again, with 1 HP. */
  | (Aimed & { kind: 'raise' })
  /** They come beside its user, whoever the targets are. `monster` is a bestiary's id or name. */
  | (Aimed & { kind: 'summon'; monster: string; count: string });

export type WorkingOf<Kind extends Working['kind']> = Extract<Working, { kind: Kind }>;

export const OCCASIONS = ['turn', 'always', 'hits', 'is-hit', 'falls', 'round-ends'] as const;
export type Occasion = (typeof OCCASIONS)[number];

export const REACHES = ['self', 'other', 'foes', 'friends'] as const;

export interface Limited {
  /** Between rests. */
  uses?: number;
  /** At each End after a use, a d12 of this or more gives the uses back. */
  recharge?: number;
}

export type Area = NonNullable<ActionOption['area']>;

export interface Ability extends Limited {
  name: string;
  text?: string;
  art?: string;
  when: Occasion;
  to: (typeof REACHES)[number];
  /** With none, the GM rules on its text. */
  does: Working[];
  /** Of a turn: the attack class whose phase it is taken in, and how many targets it takes. */
  class?: string;
  most?: number;
  area?: Area;
}

/** What any attack may have besides its name, damage and class. */
export interface AttackTraits extends Limited {
  of?: string;
  strikes?: number;
  most?: number;
  onHit?: Working[];
}

export const ABILITY_LIMITS = {
  abilities: 12,
  /** In one list. A condition's own list holds only damage and healing, so nothing nests deeper. */
  effects: 6,
  text: 300,
  word: 30,
  strikes: 8,
  targets: 50,
  uses: 99,
  rounds: 8640,
  modifier: 20,
  tn: 40,
  area: LIMITS.areaSize,
  /** Of those that go by at once, in which a condition does what it does each round. */
  roundsPassed: 20,
  summoned: 12,
  hitDice: 30,
  /** In an amount that grows with its caster. */
  scaledDice: 4,
} as const;

export const RECHARGE_DIE = 12;

const FOR_THE_GOOD: Working['kind'][] = ['heal', 'cure', 'raise', 'summon'];

/** Whether all that it does is meant for a friend. */
export const isKindly = (does: Working[]): boolean =>
  does.length > 0 &&
  does.every(
    (each) =>
      FOR_THE_GOOD.includes(each.kind) ||
      (each.kind === 'modifier' && each.amount > 0) ||
      (each.kind === 'resist' && each.times < 1) ||
      (each.kind === 'condition' && !each.losesTurns && isKindly(each.eachRound ?? [])),
  );

/** As words such as `fire`, and the names of conditions, are compared. */
export const sameWord = (one: string, other: string): boolean =>
  one.toLowerCase() === other.toLowerCase();

/** Those of an attack's fields that are traits. Undefined for a plain attack. */
export function traitsOf({
  of,
  strikes,
  most,
  onHit,
  uses,
  recharge,
}: AttackTraits): AttackTraits | undefined {
  const given = Object.entries({ of, strikes, most, onHit, uses, recharge }).filter(
    ([, value]) => value,
  );
  return given[0] && Object.fromEntries(given);
}

export const mostTargets = ({ strikes = 1, most = 1 }: AttackTraits = {}): number =>
  Math.max(strikes, most);
