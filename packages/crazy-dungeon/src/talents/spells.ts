import type { AttackClass } from '../combat/phases.ts';
import { type Score, SCORE_NAMES } from '../creatures/scores.ts';
import {
  ARMOR_SPELL,
  BOOST,
  BURST_TARGETS,
  HEAL_DIE,
  SPELL_ATTACKS,
  SUMMONING,
} from '../rule-numbers.ts';
import type { Talent } from './talents.ts';

/** It is rolled to hit, as a weapon is. */
export interface SpellAttack {
  class: AttackClass;
  damage: string;
  /** How the damage grows with the caster. */
  scale?: string;
  of?: string;
}

export interface Spell extends Talent {
  attack?: SpellAttack;
  /** How many it attacks, when it is learnt once. */
  most?: number;
  /** How often it can be learnt; null is without limit. */
  times: number | null;
  /** What learning it again brings. */
  again?: string;
  fromRank?: number;
}

const boost = (score: Score): Omit<Spell, 'art'> => ({
  name: `Boost ${SCORE_NAMES[score]}`,
  text: `Cast as a round starts, on top of your action: ${SCORE_NAMES[score]} is ${BOOST} higher until it ends. Outside a fight it lasts one roll.`,
  times: 1,
});

export const SPELLS = {
  claw: {
    name: 'Claw',
    art: 'grasping-claws',
    text: `A Melee/Reach attack for ${SPELL_ATTACKS.claw.damage} damage plus your Mind.`,
    attack: { ...SPELL_ATTACKS.claw, scale: 'plus-mind' },
    times: 1,
  },
  burst: {
    name: 'Burst',
    art: 'fire-ray',
    text: `A Missile attack on up to ${BURST_TARGETS + 1} creatures, rolled for each, for ${SPELL_ATTACKS.burst.damage} damage.`,
    attack: SPELL_ATTACKS.burst,
    most: BURST_TARGETS + 1,
    times: null,
    again: 'One more target.',
  },
  armor: {
    name: 'Armor',
    art: 'magic-shield',
    text: `Cast at the moment that you are hurt, to take ${ARMOR_SPELL} less damage.`,
    times: 2,
    again: 'You can shield others too.',
  },
  heal: {
    name: 'Heal',
    art: 'healing',
    text: `You or another regain ${HEAL_DIE} HP plus your Rank. The Undead take that much damage instead.`,
    times: 1,
  },
  summon: {
    name: 'Summon',
    art: 'wolf-howl',
    text: `For ${SUMMONING.minutes} minutes, 1d${SUMMONING.sides} animals plus your Mind fight for you. They act from the next round.`,
    times: SUMMONING.mostDice,
    again: `Another 1d${SUMMONING.sides} animals.`,
    fromRank: 4,
  },
  'boost-strength': { ...boost('strength'), art: 'biceps' },
  'boost-dexterity': { ...boost('dexterity'), art: 'sprint' },
  'boost-mind': { ...boost('mind'), art: 'brain' },
  'boost-spirit': { ...boost('spirit'), art: 'aura' },
  illusion: {
    name: 'Illusion',
    art: 'drama-masks',
    text: 'An image with sound, which lasts while you can see it and harms nothing. Those who did not see it cast must beat your Mind and Rank with Notice to see through it.',
    times: 1,
  },
} as const satisfies Record<string, Spell>;

export type SpellId = keyof typeof SPELLS;
export const SPELL_IDS = Object.keys(SPELLS) as SpellId[];
