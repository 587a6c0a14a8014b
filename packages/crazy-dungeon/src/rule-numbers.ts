// The numbers that a rule, its description and the rule book must agree on.

export const SNEAK_DICE = '1d6';
export const BACKLASH = '1d4-2';
export const TORCH_DAMAGE = '1d2';
export const FULL_LOAD_PENALTY = -1;
export const WRAVE_CLAW = { casts: 2, hp: 6 } as const;

/** Half the Fighter's Rank is added to each of these two. */
export const CRITICAL_DAMAGE = 1;
export const DIVINE_ROLL = 13;
export const KNOCKBACK = { leastRoll: 10, farFromRank: 5 } as const;

export const SECOND_SHOT_PENALTY = -2;
export const TRIPLE_PENALTY = -4;
export const FAVORED_DAMAGE = 3;

export const SPELL_ATTACKS = {
  claw: { class: 'melee/reach', damage: '1d4' },
  burst: { class: 'missile', damage: '1d8' },
} as const;
/** Burst has this many targets, and one more for each time that it was learnt. */
export const BURST_TARGETS = 2;
export const ARMOR_SPELL = 3;
export const HEAL_DIE = '1d4';
/** One die for each time that it was learnt. */
export const SUMMONING = { sides: 4, mostDice: 5, minutes: 30 } as const;
export const BOOST = 2;

export const CONTROL_MINUTES = 60;
export const WARLOCK = { sides: 4, staffSides: 6, ranksPerDie: 5 } as const;
