// What the builder says of each Role, race, score and skill.
import type { SkillId } from '../checks/skills.ts';
import type { RaceId } from '../creatures/races.ts';
import type { RoleId } from '../creatures/roles.ts';
import type { Score } from '../creatures/scores.ts';
import type { MonsterType } from '../creatures/sheet.ts';

export const ROLE_PITCHES: Record<RoleId, { art: string; text: string }> = {
  fighter: {
    art: 'battle-gear',
    text: 'An extra d12 with every melee weapon, a Move of your own, and tied attacks go your way.',
  },
  thief: {
    art: 'rogue',
    text: '1d6 more damage on the unaware, Dexterity with Melee/Close weapons, and +1 on six skills in Light armour or none.',
  },
  'magic-user': {
    art: 'pointy-hat',
    text: 'Two spells and a staff with a power of its own. Few weapons, and no casting in armour.',
  },
  hunter: {
    art: 'bowman',
    text: 'An extra d12 with every missile weapon, a Power of your own, and +1 on three skills in Light armour or none.',
  },
};

/** What a race has besides a score's bonus. */
export const RACE_GIFTS: Partial<Record<RaceId, { name: string; text: string }>> = {
  wrave: {
    name: 'Wrave’s Claw',
    text: 'Cast Claw twice between rests, with no staff and in any armour, for 6 HP each time.',
  },
  imp: {
    name: 'Giant-baiter',
    text: 'An extra d12 against Large and Huge foes. Carries 2 items per Strength, and can use no big weapon.',
  },
};

export const SCORE_PITCHES: Record<Score, { art: string; text: string }> = {
  strength: { art: 'biceps', text: 'Melee attacks, and how much you can carry.' },
  dexterity: { art: 'sprint', text: 'Missile attacks, your defence, and who goes first.' },
  mind: { art: 'brain', text: 'Skill ranks, noticing and knowing things, and some spells.' },
  spirit: { art: 'aura', text: 'Talking people round, and commanding creatures with a staff.' },
};

export const SKILL_ART: Record<SkillId, { art: string }> = {
  athletics: { art: 'mountain-climbing' },
  acrobatics: { art: 'acrobatic' },
  stealth: { art: 'hidden' },
  'sleight-of-hand': { art: 'snatch' },
  notice: { art: 'semi-closed-eye' },
  knowledge: { art: 'open-book' },
  survival: { art: 'campfire' },
  negotiate: { art: 'shaking-hands' },
  bluff: { art: 'duality-mask' },
};

export const TYPE_ART: Record<MonsterType, { art: string }> = {
  undead: { art: 'skeleton' },
  aberration: { art: 'eyestalk' },
  outsider: { art: 'daemon-skull' },
  monstrosity: { art: 'minotaur' },
  plant: { art: 'carnivorous-plant' },
  animal: { art: 'wolf-head' },
};
