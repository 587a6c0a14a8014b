export const ABILITY_NAMES = {
  strength: 'Strength',
  dexterity: 'Dexterity',
  constitution: 'Constitution',
  intelligence: 'Intelligence',
  wisdom: 'Wisdom',
  charisma: 'Charisma',
} as const;

export type Ability = keyof typeof ABILITY_NAMES;
export type Abilities = Record<Ability, number>;

export const ABILITY_IDS = Object.keys(ABILITY_NAMES) as Ability[];

/** Small, because it often goes on every die of a pool. */
export const modifierFor = (score: number): number => (score <= 8 ? -1 : score >= 13 ? 1 : 0);

/** Six scores, given to the abilities in their usual order. */
export function inOrder(...scores: number[]): Abilities {
  const [
    strength = 10,
    dexterity = 10,
    constitution = 10,
    intelligence = 10,
    wisdom = 10,
    charisma = 10,
  ] = scores;
  return { strength, dexterity, constitution, intelligence, wisdom, charisma };
}

export const SAVE_TARGET = 15;
